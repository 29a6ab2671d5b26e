/* What kata is measured against: the solution that one would write in C. It trusts its input. */
#include <stdio.h>
#include <string.h>

enum { MAX_SIZE = 100 };

/* With a border of safe squares, so that every square has eight neighbours. */
static char grid[MAX_SIZE + 2][MAX_SIZE + 3];

static int mines_around(int row, int column) {
  int mines = 0;
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      if (grid[row + down][column + across] == '*') mines++;
  return mines;
}

int main(void) {
  int height, width;
  for (long field = 1; scanf("%d %d", &height, &width) == 2 && height > 0; field++) {
    for (int row = 1; row <= height; row++)
      if (scanf("%100s", &grid[row][1]) != 1) return 1;
    memset(grid[height + 1], 0, sizeof grid[0]);

    printf(field == 1 ? "Field #%ld:\n" : "\nField #%ld:\n", field);
    for (int row = 1; row <= height; row++) {
      for (int column = 1; column <= width; column++)
        putchar(grid[row][column] == '*' ? '*' : '0' + mines_around(row, column));
      putchar('\n');
    }
  }
  return 0;
}
