% The techniques of lib/loop.lp and lib/full_loop.lp cover all its rules.
