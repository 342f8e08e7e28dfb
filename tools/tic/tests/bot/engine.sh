#!/bin/sh
# A Gomocup engine for tests, which fills the bottom row from the left and ignores every rule.
# The board's size picks what it does once the opponent has moved, and how it answers SWAP2BOARD.
size=0
own=0

place() {
  echo "$own,$((size - 1))"
  own=$((own + 1))
}

reply() {
  case $size in
    9) exit 3 ;;
    10) sleep 600 ;;
    11) printf 'thinking\nERROR h8\033[2J\n' ;;
    12) if mkdir "$1/crashed once" 2>/dev/null; then exit 4; else place; fi ;;
    *) place ;;
  esac
}

swap2() {
  case $size,$1 in
    1[678],0) echo "1,2 3,4 5,6" ;;
    16,*) echo SWAP ;;
    17,*) echo 7,8 ;;
    18,3) echo "7,8 9,10" ;;
    *) echo UNKNOWN SWAP2BOARD ;;
  esac
}

while read -r line; do
  line=${line%?}
  case $line in
    START*) size=${line#START } && echo OK ;;
    RESTART) own=0 && echo OK ;;
    BEGIN) place ;;
    TURN*) reply "$1" ;;
    BOARD | SWAP2BOARD) listing=$line stones=0 ;;
    *,*) stones=$((stones + 1)) ;;
    DONE) if [ "$listing" = BOARD ]; then own=$((stones / 2)) && reply "$1"; else swap2 "$stones"; fi ;;
    END) exit ;;
  esac
done
