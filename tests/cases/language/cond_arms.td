// A !cond takes the arms that an !if takes, and gives the same values.
// DIFFERS: the reference forces each arm into the type of the whole, and crashes or cuts it.
class Form<bit first> {
  bits<2> Src;
  int Five = 5;
  bits<2> IfOpen = !if(first, {1, Src{1}}, 2);
  bits<2> CondOpen = !cond(first : {1, Src{1}}, true : 2);
  bits<2> IfOperand = !if(first, Src, 2);
  bits<2> CondOperand = !cond(first : Src, true : 2);
  bits<2> SwitchOperand = !switch(first, 1 : Src, 2);
  bits<2> Constant = !cond(true : {Src{0}, 0}, false : 2);
  int IfNegative = !if(first, -1, 0b01);
  int CondNegative = !cond(first : -1, true : 0b01);
  int CondLarge = !cond(first : 7, true : 0b01);
  int CondField = !cond(first : Five, true : 0b01);
  bits<4> Widened = !if(first, !if(first, 0b11, 9), 0b0000);
}
def Taken : Form<true>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Form<bit Form:first = ?> {
// out:   bits<2> Src = { ?, ? };
// out:   int Five = 5;
// out:   bits<2> IfOpen = { !cast<bits<2>>(!if(Form:first, { 1, Src{1} }, 2)){1}, !cast<bits<2>>(!if(Form:first, { 1, Src{1} }, 2)){0} };
// out:   bits<2> CondOpen = { !cast<bits<2>>(!cond(Form:first: { 1, Src{1} }, 1: 2)){1}, !cast<bits<2>>(!cond(Form:first: { 1, Src{1} }, 1: 2)){0} };
// out:   bits<2> IfOperand = { !cast<bits<2>>(!if(Form:first, Src, 2)){1}, !cast<bits<2>>(!if(Form:first, Src, 2)){0} };
// out:   bits<2> CondOperand = { !cast<bits<2>>(!cond(Form:first: Src, 1: 2)){1}, !cast<bits<2>>(!cond(Form:first: Src, 1: 2)){0} };
// out:   bits<2> SwitchOperand = { !cond(!eq(Form:first, 1): Src, 1: { 1, 0 }){1}, !cond(!eq(Form:first, 1): Src, 1: { 1, 0 }){0} };
// out:   bits<2> Constant = { Src{0}, 0 };
// out:   int IfNegative = !cast<int>(!if(Form:first, -1, { 0, 1 }));
// out:   int CondNegative = !cast<int>(!cond(Form:first: -1, 1: { 0, 1 }));
// out:   int CondLarge = !cast<int>(!cond(Form:first: 7, 1: { 0, 1 }));
// out:   int CondField = !cast<int>(!cond(Form:first: Five, 1: { 0, 1 }));
// out:   bits<4> Widened = { !if(Form:first, !if(Form:first, { 1, 1 }, 9), { 0, 0, 0, 0 }){3}, !if(Form:first, !if(Form:first, { 1, 1 }, 9), { 0, 0, 0, 0 }){2}, !if(Form:first, !if(Form:first, { 1, 1 }, 9), { 0, 0, 0, 0 }){1}, !if(Form:first, !if(Form:first, { 1, 1 }, 9), { 0, 0, 0, 0 }){0} };
// out: }
// out: ------------- Defs -----------------
// out: def Taken {	// Form
// out:   bits<2> Src = { ?, ? };
// out:   int Five = 5;
// out:   bits<2> IfOpen = { 1, Src{1} };
// out:   bits<2> CondOpen = { 1, Src{1} };
// out:   bits<2> IfOperand = { Src{1}, Src{0} };
// out:   bits<2> CondOperand = { Src{1}, Src{0} };
// out:   bits<2> SwitchOperand = { Src{1}, Src{0} };
// out:   bits<2> Constant = { Src{0}, 0 };
// out:   int IfNegative = -1;
// out:   int CondNegative = -1;
// out:   int CondLarge = 7;
// out:   int CondField = 5;
// out:   bits<4> Widened = { 0, 0, 1, 1 };
// out: }
