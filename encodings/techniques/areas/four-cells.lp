% Its techniques are those of the border counts.
#include "../lib/border_counts.lp".
