-- Times the modifier list of duel_scripted.lua alone, at 16 entries: remove one, set it again, read.
-- Run: luajit modifier_list.lua ROUNDS
local duel = assert(io.open((arg[0]:gsub("modifier_list", "duel_scripted")))):read("*a")
local list = duel:sub(1, duel:find("local function attack") - 1)
local new_stat, set_modifier, remove_modifier, multiply =
  assert(loadstring(list .. "return new_stat, set_modifier, remove_modifier, multiply"))()

local stat, sum, rounds = new_stat(1, multiply), 0, tonumber(arg[1])
for i = 0, 15 do set_modifier(stat, i, 0, 1.01) end
local start = os.clock()
for i = 0, rounds - 1 do
  local source = bit.band(i * 7 + bit.rshift(i, 4), 15)
  remove_modifier(stat, source, 0)
  set_modifier(stat, source, 0, 1.01)
  sum = sum + stat.value
end
print(string.format('{"sum": %.3f, "rounds_per_second": %.0f}', sum, rounds / (os.clock() - start)))
