-- Makes a buff prefab of each effect. Give one with target:AddDebuff("buffsmith_NAME", "buffsmith_NAME").
-- A third argument, such as {seconds = 60}, gives its inputs.

local HALF_FRAME = 1 / 60

local function gameList(component, list)
    return function(target, source, key, value)
        local owner = target.components[component]
        if owner then owner[list]:SetModifier(source, value, key) end
    end
end

-- Each sets a modifier; a nil value removes it.
local setters = {
    damage = gameList("combat", "externaldamagemultipliers"),
    damage_taken = gameList("combat", "externaldamagetakenmultipliers"),
    absorb = gameList("health", "externalabsorbmodifiers"),
    speed = function(target, source, key, value)
        local locomotor = target.components.locomotor
        if locomotor then locomotor:SetExternalSpeedMultiplier(source, key, value) end
    end,
}

local function makeBuff(buff)
    local function contextOf(inst)
        -- A timer that has run out is gone.
        local function remaining()
            return inst.components.timer:GetTimeLeft("buffover") or (buff.duration and 0 or LONGEST_SPAN)
        end
        local function input(_, name) return inst.state.inputs[name] end
        local state = inst.state
        return {instance = {stacks = state.stacks, duration = state.duration, remaining = remaining, input = input}}
    end

    local function takeApplication(inst, stacks, given)
        inst.state = {stacks = min(stacks, buff.most_stacks or math.huge), inputs = {}}
        for name, value in pairs(buff.inputs) do inst.state.inputs[name] = given and given[name] or value end
        inst.state.duration = evaluate(buff.duration, contextOf(inst))
    end

    local function setModifiers(inst, target, isHeld)
        for _, modifier in ipairs(buff.modifiers) do
            local value = isHeld and evaluate(modifier.value, contextOf(inst)) or nil
            setters[modifier.list](target, inst, modifier.key, value)
        end
    end

    local function run(inst, target, actions)
        local health = target.components.health
        for _, action in ipairs(actions) do
            if health and not health:IsDead() then
                local amount = max(0, evaluate(action.damage or action.heal, contextOf(inst)))
                health:DoDelta(action.damage and -amount or amount, nil, inst.prefab)
            end
        end
    end

    local function restart(inst, timer, seconds)
        inst.components.timer:StopTimer(timer)
        if seconds then inst.components.timer:StartTimer(timer, evaluate(seconds, contextOf(inst))) end
    end

    local function tick(inst, target)
        restart(inst, "tick", buff.period)
        run(inst, target, buff.on_tick)
    end

    local function onTimerDone(inst, data)
        local target = inst.components.debuff.target
        if not target then return end
        if data.name == "tick" then return tick(inst, target) end
        -- The game runs two timers of one frame in any order, but a last tick comes before the expiry.
        if (inst.components.timer:GetTimeLeft("tick") or math.huge) < HALF_FRAME then tick(inst, target) end
        if not inst.components.debuff.target then return end
        if buff.expire == "one" and inst.state.stacks > 1 then
            inst.state.stacks = inst.state.stacks - 1
            restart(inst, "buffover", inst.state.duration)
            setModifiers(inst, target, true)
        else
            inst.components.debuff:Stop()
            run(inst, target, buff.on_expire)
        end
    end

    local function onAttached(inst, target, _, _, given)
        inst.entity:SetParent(target.entity)
        inst:ListenForEvent("death", function() inst.components.debuff:Stop() end, target)
        -- A buff from a saved game has its state and timers already.
        if inst.state then return setModifiers(inst, target, true) end
        takeApplication(inst, 1, given)
        if buff.duration and inst.state.duration < 1e-6 then
            run(inst, target, buff.on_apply)
            return inst.components.debuff:Stop()
        end
        restart(inst, "buffover", inst.state.duration)
        restart(inst, "tick", buff.period)
        setModifiers(inst, target, true)
        run(inst, target, buff.on_apply)
        if buff.tick_at_start then run(inst, target, buff.on_tick) end
    end

    local function onExtended(inst, target, _, _, given)
        takeApplication(inst, inst.state.stacks + 1, given)
        if buff.duration then restart(inst, "buffover", evaluate(buff.refresh or buff.duration, contextOf(inst))) end
        if buff.restart_period then restart(inst, "tick", buff.period) end
        setModifiers(inst, target, true)
        run(inst, target, buff.on_apply)
    end

    local function onDetached(inst, target)
        setModifiers(inst, target, false)
        inst:Remove()
    end

    return Prefab(buff.name, function()
        local inst = CreateEntity()
        if not TheWorld.ismastersim then
            inst:DoTaskInTime(0, inst.Remove)
            return inst
        end
        inst.entity:AddTransform()
        inst.entity:Hide()
        inst.persists = false
        inst:AddTag("CLASSIFIED")
        inst:AddComponent("timer")
        inst:ListenForEvent("timerdone", onTimerDone)
        inst:AddComponent("debuff")
        inst.components.debuff:SetAttachedFn(onAttached)
        inst.components.debuff:SetExtendedFn(onExtended)
        inst.components.debuff:SetDetachedFn(onDetached)
        inst.components.debuff.keepondespawn = true
        function inst.OnSave(_, data) data.state = inst.state end
        function inst.OnLoad(_, data) inst.state = data and data.state end
        return inst
    end)
end
