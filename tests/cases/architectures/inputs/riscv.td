include "inputs/features.td"

class RISCVExtension<string name, int major = 1, list<SubtargetFeature> implies = []>
    : SubtargetFeature<name, implies = implies> {
  int MajorVersion = major;
  int MinorVersion = 0;
  bit Experimental = !eq(!find(name, "experimental-"), 0);
}
class RISCVExtensionBitmask<int group, int position> {
  int GroupID = group;
  int BitPos = position;
}
class RISCVProfile<string name, list<SubtargetFeature> implies>
    : SubtargetFeature<name, implies = implies> {
  bit Experimental = !eq(!find(name, "experimental-"), 0);
}
class RISCVProcessorModel<string name, list<SubtargetFeature> features>
    : ProcessorModel<name, features> {
  string DefaultMarch = "";
  int MVendorID = 0;
  int MArchID = 0;
  int MImpID = 0;
}
class RISCVTuneProcessorModel<string name> : ProcessorModel<name, []>;

def Narrow : SubtargetFeature<"32bit">;
def Wide : SubtargetFeature<"64bit">;
def I : RISCVExtension<"i", 2>, RISCVExtensionBitmask<0, 8>;
