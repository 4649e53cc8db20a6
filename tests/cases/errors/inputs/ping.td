include "inputs/pong.td"
