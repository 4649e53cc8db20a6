-- Edits the open file through Neovim's own client, and prints what that has seen as JSON.
local patience = 120000

local function line_with(text)
  for number, line in ipairs(vim.api.nvim_buf_get_lines(0, 0, -1, true)) do
    local column = line:find(text, 1, true)
    if column then return number - 1, column - 1, line end
  end
end

local function ask(method, params)
  local _, response = next(assert(vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, patience)))
  return assert(response.result, method)
end

local function at(text)
  local line, column = line_with(text)
  vim.api.nvim_win_set_cursor(0, { line + 1, column })
  return vim.lsp.util.make_position_params(0, "utf-16")
end

local function wait_for_diagnostics(count)
  assert(vim.wait(patience, function() return #vim.diagnostic.get(0) == count end, 10))
  return vim.diagnostic.get(0)
end

local function main()
  local seen = {}
  local id = vim.lsp.start_client({ cmd = { vim.env.SERVER }, flags = { debounce_text_changes = 0 } })
  vim.lsp.buf_attach_client(0, id)
  assert(vim.wait(patience, function() return vim.lsp.get_client_by_id(id).initialized end, 10))

  -- The comment makes bytes, characters and UTF-16 units all differ.
  local number, _, sound = line_with("def : Pat")
  sound = "/* é😀 */" .. sound
  local wrong = sound:gsub("right%)>", "rihgt)>")
  vim.api.nvim_buf_set_lines(0, number, number + 1, true, { wrong })
  local found = wait_for_diagnostics(1)[1]
  seen.marked = wrong:sub(found.col + 1, found.end_col)
  seen.code = found.code or found.user_data.lsp.code

  local place = at("rihgt")
  local range = { start = place.position, ["end"] = place.position }
  local actions = ask("codeAction", { textDocument = place.textDocument, range = range, context = { diagnostics = {} } })
  vim.lsp.util.apply_workspace_edit(actions[1].edit, "utf-16")
  wait_for_diagnostics(0)
  seen.fixed = select(3, line_with("def : Pat")) == sound

  seen.definition = ask("definition", at("RegisterFormat"))[1].uri:match("[^/]*$")
  seen.hover = ask("hover", at("ABSD GPR:$left")).contents.value:match("def [^\n]*")
  local rename = at("ABSD GPR:$left")
  rename.newName = "DISTANCE"
  vim.lsp.util.apply_workspace_edit(ask("rename", rename), "utf-16")
  seen.renamed = select(2, table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true)):gsub("DISTANCE", ""))
  io.stdout:write(vim.fn.json_encode(seen))
end

local has_run, problem = xpcall(main, debug.traceback)
if not has_run then io.stderr:write(problem) end
vim.cmd(has_run and "qall!" or "cquit")
