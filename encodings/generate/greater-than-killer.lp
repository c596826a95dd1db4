%* genre
generate: {max: 9, never: [grid]}
*%
#include "cages.lp".

#program layout.

caged(compared_cages).
