// ARGS: -gen-sd-node-info
// DIFFERS: the reference does not know the option, and so gives no place.
