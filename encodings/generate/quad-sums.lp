%* genre
generate: {min: 6, max: 9, always: [quad_sums]}
*%
#include "frequent_marks.lp".

#program generate.

frequent(quad_sums, 9).
