% The five shapes of a finished grid. Two solutions differ only where these atoms differ.

#defined value/2.   % value(Cell, Symbol): a digit or letter
#defined shaded/1.  % shaded(Cell)
#defined link/2.    % link(Point, Other): a line between two cells or two corners
#defined arrow/2.   % arrow(Cell, Direction)
#defined owner/2.   % owner(Cell, Source): the cell is covered from Source

#show value/2.  #show shaded/1.  #show link/2.  #show arrow/2.  #show owner/2.
#project value/2.  #project shaded/1.  #project link/2.  #project arrow/2.  #project owner/2.
