"""A solution for `check` to work on. It goes wrong after as many mines in a field as its argument says."""
import sys

most_mines = int(sys.argv[1])
number = 0
while (size := input()) != "0 0":
    rows = [input() for _ in range(int(size.split()[0]))]
    number += 1
    print(f"Field #{number}:" if number == 1 else f"\nField #{number}:")
    mines = 0
    for y, row in enumerate(rows):
        mines += row.count("*")
        near = rows[max(y - 1, 0):y + 2] if mines <= most_mines else [row]
        print("".join(
            cell if cell == "*" else str(sum(other[max(x - 1, 0):x + 2].count("*") for other in near))
            for x, cell in enumerate(row)))
