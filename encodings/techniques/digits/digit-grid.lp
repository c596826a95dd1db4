called(area(areas, Number), words("the area of", First)) :- in_area(area(areas, Number), _), First = #min { Cell : in_area(area(areas, Number), Cell) }.
