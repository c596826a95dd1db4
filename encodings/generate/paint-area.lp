%* genre
generate: {min: 5, max: 14}
*%
#include "tiles.lp".
