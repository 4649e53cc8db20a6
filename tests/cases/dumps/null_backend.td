// ARGS: -null-backend
def A;

// EXPECTED
