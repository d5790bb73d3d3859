-- What formulas are made of. Decimals behave as on paper: floor(100 * 1.15) is 115.

local Buffs = {params = {}, tables = {}, functions = {}, folds = {}, stats = {}, pools = {}, stages = {},
    adjustments = {}, effects = {}, units = {}}
local params, tables, functions = Buffs.params, Buffs.tables, Buffs.functions
local abs, min, max = math.abs, math.min, math.max
local DUST = 1e-12
-- The time left of an effect without a duration, and the longest that any span can be.
local LONGEST_SPAN = 1000000

local function finite(x)
    if x - x ~= 0 then error("a formula gives no finite number", 2) end
    return x
end

local function divisor(x)
    if x == 0 then error("division by zero", 2) end
    return x
end

local function tolerance(a, b) return min(DUST * max(1, abs(a), abs(b)), 1e300) end
local function less(a, b) return b - a > tolerance(a, b) end
local function greater(a, b) return less(b, a) end
local function atMost(a, b) return not less(b, a) end
local function atLeast(a, b) return not less(a, b) end
local function equal(a, b) return abs(a - b) <= tolerance(a, b) end

local function power(a, b) return finite(a ^ b) end
local function sqrt(x) return finite(math.sqrt(x)) end
local function exp(x) return finite(math.exp(x)) end
local function ln(x) return finite(math.log(x)) end
local function clamp(x, low, high) return min(max(x, low), high) end

local function nearest(x)
    local below = math.floor(x)
    return x - below < 0.5 and below or below + 1
end

local function floor(x) return equal(x, nearest(x)) and nearest(x) or math.floor(x) end
local function ceil(x) return 0 - floor(-x) end

-- Halves go away from zero.
local function round(x)
    if x < 0 then return 0 - round(-x) end
    local whole = nearest(x)
    return not equal(x, whole) and equal(x, whole + 0.5) and whole + 1 or whole
end

-- Takes the sign of the divisor.
local function mod(x, by)
    local whole = by * floor(x / divisor(by))
    return equal(x, whole) and 0 or x - whole
end

local function lookUp(curve, x)
    local points, isStepped = curve.points, curve.between == "step"
    local low, high = 0, #points
    while low < high do
        local middle = math.ceil((low + high) / 2)
        local at = points[middle][1]
        if isStepped and less(x, at) or not isStepped and x < at then high = middle - 1 else low = middle end
    end
    if low == 0 or low == #points or isStepped then return points[max(low, 1)][2] end
    local from, to = points[low], points[low + 1]
    return from[2] + (to[2] - from[2]) * (x - from[1]) / (to[1] - from[1])
end

--- A formula is a number, or a function of a context.
local function evaluate(formula, context)
    return type(formula) == "function" and finite(formula(context)) or formula
end
Buffs.evaluate = evaluate

-- Each list holds its entries by name, and in the design's order from 1.
local function define(list, entry)
    list[#list + 1] = entry
    list[entry.name] = entry
    entry.place = #list
end

-- Lua 5.1 limits the constants of one function, so the design comes in parts.
local function part(defineEntries) defineEntries() end
