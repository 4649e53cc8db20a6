// ARGS: -gen-directive-decl
// SHOW: getLoopsDirectiveKindAndVersions
include "../directives/inputs/plain_language.td"

// EXPECTED
// out: LLVM_ABI std::pair<Directive, directive::VersionRange> getLoopsDirectiveKindAndVersions(StringRef Str);
// out: inline Directive getLoopsDirectiveKind(StringRef Str) {
// out:   return getLoopsDirectiveKindAndVersions(Str).first;
// out: }
// out: LLVM_ABI StringRef getLoopsDirectiveName(Directive D, unsigned Ver = 0);
