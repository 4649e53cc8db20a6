#ifndef GUARDED_TD
#define GUARDED_TD
def Included;
#endif
