include "inputs/ping.td"
