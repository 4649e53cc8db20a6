// The classes of features and processors, without the rest of llvm/Target/Target.td.
class SubtargetFeature<string name, string member = "", string value = "true",
                       list<SubtargetFeature> implies = []> {
  string Name = name;
  string FieldName = member;
  string Value = value;
  string Desc = "Has " # name;
  list<SubtargetFeature> Implies = implies;
}
class ProcessorModel<string name, list<SubtargetFeature> features> {
  string Name = name;
  list<SubtargetFeature> Features = features;
}
class ProcessorAlias<string name, string alias> {
  string Name = name;
  string Alias = alias;
}
