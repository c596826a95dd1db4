#include "partial_lists.lp".

#program generate.

fewest_listed(1).
