def R0 : Regsiter;
