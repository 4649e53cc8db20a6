class Set<dag elements> { dag Elements = elements; }
foreach name = ["add", "sub", "and", "shl", "trunc", "rotl", "rotr", "decimate", "interleave",
                "sequence"] in
  def !strconcat(name, "");
foreach i = 0...11 in def R#i;
