def A;
/* outer /* inner */
def B;

// EXPECTED
// err: fail_unclosed_comment.td:2:1: error: this comment has no '*/'; note that comments nest [unclosed-comment]
// err: /* outer /* inner */
// err: ^
