// A class that was declared ahead gains a parent, and its record with it. The same questions then
// have other answers.
class Early;
class Base;
def x : Early;
class Probe<list<string> names> {
  list<int> Found = !foreach(name, names, !exists<Base>(name));
  list<Base> All = !instances<Base>();
}
def Before : Probe<["x"]>;
class Early : Base;
def After : Probe<["x"]>;
