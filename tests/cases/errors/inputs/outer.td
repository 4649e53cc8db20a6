class Register;
include "inputs/inner.td"
