// Enough features that set one member for a sort to reorder them.
// ARGS: -gen-subtarget
// SHOW: GET_SUBTARGETINFO_MACRO(
include "inputs/cores.td"

foreach i = 0...17 in
  def F#i : SubtargetFeature<"f"#i, "Member", !if(!lt(i, 5), "true", "false"), "">;

// EXPECTED
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, false, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, true, member)
// out: GET_SUBTARGETINFO_MACRO(Member, false, member)
// out: GET_SUBTARGETINFO_MACRO(Member, false, member)
// out: GET_SUBTARGETINFO_MACRO(Member, false, member)
// out: GET_SUBTARGETINFO_MACRO(Member, false, member)
