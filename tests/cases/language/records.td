class Animal { int legs = 4; }
class Pet;
class Bird : Animal { let legs = 2; }
defset list<Animal> Zoo = {
  def Cat : Animal, Pet;
  foreach i = {9, 10-11} in def Hen#i : Bird;
}
class Ask<Animal a> {
  bit flies = !isa<Bird>(a);
  int legs = a.legs;
  Animal again = !cast<Animal>(!cast<string>(a));
}
def Asked : Ask<Hen9> {
  list<Animal> all = Zoo;
  list<Bird> tens = !instances<Bird>("1[01]$");
  list<Bird> birds = !instances<Bird>();
  list<Animal> mixed = !listconcat([Cat], [Hen10]);
}
def Hen2 : Bird;
def Later { list<Bird> birds = !instances<Bird>(); }
def Selfish : Animal { Animal me = Selfish; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Animal {
// out:   int legs = 4;
// out: }
// out: class Ask<Animal Ask:a = ?> {
// out:   bit flies = !cast<bit>(!isa<Bird>(Ask:a));
// out:   int legs = Ask:a.legs;
// out:   Animal again = !cast<Animal>(!cast<string>(Ask:a));
// out: }
// out: class Bird {	// Animal
// out:   int legs = 2;
// out: }
// out: class Pet {
// out: }
// out: ------------- Defs -----------------
// out: def Asked {	// Ask
// out:   bit flies = 1;
// out:   int legs = 2;
// out:   Animal again = Hen9;
// out:   list<Animal> all = [Cat, Hen9, Hen10, Hen11];
// out:   list<Bird> tens = [Hen10, Hen11];
// out:   list<Bird> birds = [Hen9, Hen10, Hen11];
// out:   list<Animal> mixed = [Cat, Hen10];
// out: }
// out: def Cat {	// Animal Pet
// out:   int legs = 4;
// out: }
// out: def Hen10 {	// Animal Bird
// out:   int legs = 2;
// out: }
// out: def Hen11 {	// Animal Bird
// out:   int legs = 2;
// out: }
// out: def Hen2 {	// Animal Bird
// out:   int legs = 2;
// out: }
// out: def Hen9 {	// Animal Bird
// out:   int legs = 2;
// out: }
// out: def Later {
// out:   list<Bird> birds = [Hen2, Hen9, Hen10, Hen11];
// out: }
// out: def Selfish {	// Animal
// out:   int legs = 4;
// out:   Animal me = Selfish;
// out: }
