include "inputs/features.td"

class Extension<string name, list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, implies = implies> {
  string ArchExtKindSpelling = "aek_" # NAME;
  string ArchFeatureName = "FEAT_" # NAME;
  string UserVisibleName = "";
  string UserVisibleAlias = "";
}
class ExtensionWithMArch<string name, list<SubtargetFeature> implies = []>
    : Extension<name, implies> {
  let UserVisibleName = name;
}
class Architecture64<int major, int minor, string profile, list<SubtargetFeature> implies,
                     list<Extension> defaults>
    : SubtargetFeature<"v" # major # "." # minor # profile, implies = implies> {
  int Major = major;
  int Minor = minor;
  string Profile = profile;
  list<Extension> DefaultExts = defaults;
}
class FMVExtension<string name, string feature> {
  string Name = name;
  string BackendFeature = feature;
  string FeatureBit = "BIT_" # name;
  string PriorityBit = "RANK_" # name;
}

def Fast : SubtargetFeature<"fast">;
def Float : ExtensionWithMArch<"float"> { let UserVisibleAlias = "fp"; }
def Vector : ExtensionWithMArch<"arrays", [Float, Fast]>;
def Quiet : Extension<"quiet">;
