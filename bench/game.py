"""A right Guess Number game, for `guess check` to play."""
import random

answer = random.sample("0123456789", 4)
history = []
print("Guess Number Game, You have 6 chances to guess!")
while len(history) < 6:
    guess = input("Your guess: ").split()
    if len(guess) != 4 or len(set(guess) & set("0123456789")) != 4:
        print("Wrong Input, Input again")
        continue
    a = sum(one == other for one, other in zip(guess, answer))
    b = len(set(guess) & set(answer)) - a
    history.append(f"{' '.join(guess)}  {a}A{b}B")
    print("\n".join(history))
    if a == 4:
        break
print("You win!" if guess == answer else "You lose.")
