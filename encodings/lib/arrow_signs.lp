% Out: sign_points(Name, Direction), for the signs of arrows that a header names up, down, left and right.

sign_points(up, (-1,0); down, (1,0); left, (0,-1); right, (0,1)).
