% The techniques of lib/winds.lp cover all its rules.
