// A clause for each shape of argument, and compound directives with ties among their leaves.
include "inputs/language.td"

def Eager : EnumVal<"at once", 1, true>;
def Lazy : EnumVal<"lazy", 2, true> { let isDefault = true; }

def NoClause : Word<"unknown"> { let isDefault = true; }
def Hidden : Word<"hidden"> { let isImplicit = true; }
def Flush : Word<"flush"> { let isImplicit = true; let clangClass = "FlushClause"; }
def Start : Word<"start"> {
  let enumClauseValue = "StartKind";
  let allowedClauseValues = [Eager, Lazy];
  let flangClass = "StartMode";
  let clangClass = "StartClause";
  let clangAccSpelling = "Begin";
}
def Workers : Clause<[Spelling<"workers", 20>, Spelling<"num_workers", 0, 19>]> {
  let flangClass = "ScalarIntExpr";
  let isValueOptional = true;
  let prefix = "count";
}
let flangClass = "Name", isValueList = true in {
  def After : Word<"after"> { let prefix = "task"; let isPrefixOptional = false; }
  def AfterAll : Word<"after_all"> { let isValueOptional = true; let defaultValue = "*"; }
  def Custom : Word<"custom"> { let skipFlangUnparser = true; }
}

def Unknown : Step<"unknown", AS_None> { let isDefault = true; let category = CA_Utility; }
def Spawn : Step<"spawn", AS_Block> {
  let allowedClauses = [VersionedClause<After>];
  let allowedOnceClauses = [VersionedClause<Workers, 2, 30>];
  let allowedExclusiveClauses = [VersionedClause<Start>];
  let requiredClauses = [VersionedClause<Workers>];
}
def Loop : Step<"loop", AS_LoopNest> { let languages = [L_Fortran]; }
def EndSpawnLoop : Step<"End spawn loop", AS_FromLeaves, [Spawn, Loop]>;
def Nested : Step<"nested", AS_FromLeaves, [Unknown, EndSpawnLoop, Spawn]>;
foreach i = 0...19 in def SpawnLoop#i : Step<"spawn loop"#i, AS_FromLeaves, [Spawn, Loop]>;
