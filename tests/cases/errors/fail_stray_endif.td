def A;
#endif

// EXPECTED
// err: fail_stray_endif.td:2:1: error: this #endif has no #ifdef or #ifndef in its file [stray-directive]
// err: #endif
// err: ^
