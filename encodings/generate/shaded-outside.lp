#program generate.

% Few layouts have room for many shaded cells outside the loop.
one_shaded_in(16).
