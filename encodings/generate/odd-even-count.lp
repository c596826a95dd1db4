%* genre
generate: {max: 9, always: [parity_circles]}
*%
#include "frequent_marks.lp".

#program generate.

frequent(parity_circles, 6).
