#include "../lib/ordered_runs.lp".
