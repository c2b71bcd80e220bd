-- Uses each feature on the game.bas of neovim.sh. Neovim exits with 0 only from the last line.

local function eventually(what, is_true)
  assert(vim.wait(60000, is_true), 'never true: ' .. what)
end

local function go(line, column)
  vim.fn.setcursorcharpos(line, column)
end

local function pops_up(text)
  eventually(text, function()
    local window = vim.b.lsp_floating_preview
    return window and vim.api.nvim_win_is_valid(window)
      and table.concat(vim.fn.getbufline(vim.fn.winbufnr(window), 1, '$')):find(text, 1, true) ~= nil
  end)
end

local function lists(ask)
  local lines
  ask({ on_list = function(list) lines = vim.tbl_map(function(item) return item.lnum end, list.items) end })
  eventually('a list', function() return lines ~= nil end)
  return table.concat(lines, ' ')
end

eventually('a label is coloured', function()
  vim.cmd.redraw()
  local token = (vim.lsp.semantic_tokens.get_at_pos(0, 4, 0) or {})[1]
  return token and token.type == 'function'
end)

vim.fn.setline(4, 'GOTO NOWHERE')
eventually('an error', function()
  local found = vim.diagnostic.get(0)[1]
  return found and found.lnum == 3 and found.col == 5
end)
vim.fn.setline(4, 'END')
eventually('no error', function() return #vim.diagnostic.get(0) == 0 end)

go(2, 1)
vim.lsp.buf.hover()
pops_up('PRINT [value[;]]')
go(6, 8)
vim.lsp.buf.signature_help()
pops_up('PLOT x,y')

go(3, 9)
local params = vim.lsp.util.make_position_params(0, 'utf-16')
local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/completion', params, 60000))
assert(answer.result.items[1].label == 'DRAW')
vim.lsp.buf.definition()
eventually('at the label', function() return vim.fn.line('.') == 5 end)
assert(lists(vim.lsp.buf.document_symbol) == '5')

go(2, 13)
assert(lists(function(options) vim.lsp.buf.references(nil, options) end) == '1 2 6')
vim.lsp.buf.rename('COUNT')
eventually('renamed', function() return vim.fn.getline(1) == 'COUNT=1' end)
vim.cmd('write | qall')
