# The language server in a real Neovim, which is $NEOVIM or else on the path.

test_neovim_is_served_with_the_set_up_of_the_docs() {
  sed -n '/^```lua/,/^```$/{/^```/!p}' "$here/../../docs/editors.md" >init.lua
  mkdir bin
  ln -s "$lowres" bin/lowres
  printf 'N=1\r\nPRINT "😀 N"+N\r\nGOSUB DRAW\r\nEND\r\nDRAW:\r\nPLOT N,2\r\nRETURN\r\n' >game.bas
  sed 's/^N=/COUNT=/; s/+N/+COUNT/; s/ N,/ COUNT,/' game.bas >expected.bas
  env -i PATH="$PWD/bin:$PATH" HOME="$PWD" timeout 300 "${NEOVIM:-nvim}" --headless -u init.lua game.bas \
    -c "lua dofile([[$here/neovim.lua]])" -c cquit 2>errors
  cmp game.bas expected.bas
}
