// DIFFERS: the reference has no limit.
class A0;
class B0 : A0; class C0 : A0; class A1 : B0, C0;
class B1 : A1; class C1 : A1; class A2 : B1, C1;
class B2 : A2; class C2 : A2; class A3 : B2, C2;
class B3 : A3; class C3 : A3; class A4 : B3, C3;
class B4 : A4; class C4 : A4; class A5 : B4, C4;
class B5 : A5; class C5 : A5; class A6 : B5, C5;
class B6 : A6; class C6 : A6; class A7 : B6, C6;
class B7 : A7; class C7 : A7; class A8 : B7, C7;
class B8 : A8; class C8 : A8; class A9 : B8, C8;
class B9 : A9; class C9 : A9; class A10 : B9, C9;
class B10 : A10; class C10 : A10; class A11 : B10, C10;
class B11 : A11; class C11 : A11; class A12 : B11, C11;
class B12 : A12; class C12 : A12; class A13 : B12, C12;
class B13 : A13; class C13 : A13; class A14 : B13, C13;
class B14 : A14; class C14 : A14; class A15 : B14, C14;

// EXPECTED
// err: fail_doubling_superclasses.td:17:41: error: 'A15' has more than 65536 superclasses, counting each way to one [too-large]
// err: class B14 : A14; class C14 : A14; class A15 : B14, C14;
// err:                                         ^
