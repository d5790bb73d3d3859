using System;
using System.Collections.Generic;
using static Buffsmith.Paper;

namespace Buffsmith
{
    public sealed class Hit
    {
        public Unit Source, Target;
        public bool IsHeal, Secondary, IsCancelled;
        public double Base, Amount, Absorbed;
        /// <summary>What the latest step changed the amount by.</summary>
        public double Delta;
        public readonly List<string> Tags = new List<string>();
        public readonly Dictionary<string, double> Values = new Dictionary<string, double>();

        public bool Has(string tag) => AnyTagMatches(Tags, tag);
        public double Value(string name) => Values.ContainsKey(name) ? Values[name] : 0;

        public void Cancel()
        {
            Amount = 0;
            IsCancelled = true;
        }

        public void AbsorbFrom(Unit carrier, string pool)
        {
            if (Amount <= 0) return;
            double taken = Min(Amount, carrier.Pool(pool));
            carrier.ChangePool(pool, -taken);
            Amount -= taken;
            Absorbed += taken;
        }
    }

    /// <summary>One carrier's counters for one adjustment or trigger. Each gate says whether it passes.</summary>
    public sealed class Gates
    {
        public double ReadyAt, Tries, PseudoTries;
        public bool IsRunning;
        double solvedChance, solvedStep;

        public bool IsReady(World world) => !IsRunning && ReadyAt < world.Time + World.Instant;

        public bool Every(double nth)
        {
            if (++Tries < Floor(nth)) return false;
            Tries = 0;
            return true;
        }

        public bool Chance(World world, double chance) => world.Random() < Finite(chance);

        public bool PseudoChance(World world, double chance)
        {
            if (chance != solvedChance) solvedStep = SolvePseudoChance(solvedChance = Finite(chance));
            if (!Chance(world, solvedStep * ++PseudoTries)) return false;
            PseudoTries = 0;
            return true;
        }

        public bool StartCooldown(World world, double seconds)
        {
            ReadyAt = world.After(Finite(seconds));
            return true;
        }

        public bool Pass(TriggerRule trigger, Context c) =>
            IsReady(c.World)
            && (trigger.When == null || c.Evaluate(trigger.When) != 0)
            && (trigger.Every == null || Every(trigger.Every(c)))
            && (trigger.Chance == null ||
                (trigger.Pseudo ? PseudoChance(c.World, trigger.Chance(c)) : Chance(c.World, trigger.Chance(c))))
            && (trigger.Cooldown == null || StartCooldown(c.World, trigger.Cooldown(c)));

        /// <summary>Has the game run a Then or a trigger's Do. Meanwhile these gates do not pass.</summary>
        public void Run(ActionRule[] actions, Context c)
        {
            if (c.World.Run == null) throw new InvalidOperationException("set World.Run: the design has actions to run");
            IsRunning = true;
            try { c.World.Run(actions, c); }
            finally { IsRunning = false; }
        }

        static double MeanTries(double step)
        {
            if (step < 1e-4)
            {
                // The sum below is Ramanujan's Q(1 / step), and this is its series.
                double root = Math.Sqrt(Math.PI / 2 * step);
                return root / step - 1.0 / 3 + root / 12 - 4 * step / 135 + root * step / 288;
            }
            double sum = 0;
            for (double allMissed = 1, tries = 1; allMissed > 1e-18; allMissed *= 1 - step * tries++) sum += allMissed;
            return sum;
        }

        // The C for which try n passing with C × n gives the chance in the long run.
        static double SolvePseudoChance(double chance)
        {
            if (chance >= 1 || chance < 1e-150) return chance >= 1 ? 1 : 0;
            if (chance >= 2.0 / 3) return 2 - 1 / chance;
            double root = chance * Math.Sqrt(Math.PI / 2), lastRoot = 0, lastRate = 0;
            for (int round = 0; round < 50; ++round)
            {
                double rate = 1 / MeanTries(root * root);
                if (Abs(rate - chance) <= 1e-14 * chance || rate == lastRate) break;
                double next = root + (chance - rate) / (rate - lastRate) * (root - lastRoot);
                lastRoot = root;
                lastRate = rate;
                root = next;
            }
            return root * root;
        }
    }

    /// <summary>A rule that changes a hit. Each of the design's is a class in Adjustments.cs.</summary>
    public abstract class Adjustment
    {
        public string Name, Label, Note, Stage;
        public bool IsOnTarget, IsForHeals, Off;
        /// <summary>Its place in a hit: by stage, then side, then the design's order.</summary>
        public int Turn;
        public ActionRule[] Then = { };

        public abstract bool CanApply(Context c, Gates gates);
        public abstract void Apply(Context c);
    }

    public sealed class World
    {
        /// <summary>What is due less than this many seconds from now is due now.</summary>
        public const double Instant = 5e-7;

        public readonly List<Unit> Units = new List<Unit>();
        /// <summary>In seconds; the game moves it.</summary>
        public double Time;
        /// <summary>If not 0, cooldowns are rounded up to whole frames.</summary>
        public double FrameRate;
        /// <summary>Gives a number in [0, 1).</summary>
        public Func<double> Random = new System.Random().NextDouble;
        /// <summary>Runs a list of actions, such as an adjustment's Then.</summary>
        public Action<ActionRule[], Context> Run;
        /// <summary>Hears each adjustment's name, and what it changed the amount by.</summary>
        public Action<Hit, string, double> OnStep;

        /// <summary>The kind names one of Rules.Units; with null the unit brings nothing of its own.</summary>
        public Unit AddUnit(string kind, string team)
        {
            var unit = new Unit(this, kind == null ? new UnitRule() : Rules.Units[kind], team);
            Units.Add(unit);
            return unit;
        }

        public double Roll(double low, double high)
        {
            double first = Ceil(low), faces = Floor(high) - first + 1;
            if (faces < 1) throw new ArithmeticException("roll has no whole number to give");
            return first + Math.Floor(Random() * faces);
        }

        public double After(double seconds)
        {
            seconds = Min(seconds, Instance.LongestSpan);
            if (FrameRate == 0) return Time + seconds;
            return (Nearest(Time * FrameRate) + Max(Math.Ceiling((seconds - 1e-9) * FrameRate), 0)) / FrameRate;
        }

        /// <summary>Takes a hit from its Base to its Amount. Landing it and firing triggers is the game's part.</summary>
        public Hit Resolve(Hit hit)
        {
            hit.Amount = hit.Base;
            var carriers = new List<Carrier>();
            for (var rule = Next(hit, -1, carriers); rule != null; rule = Next(hit, rule.Turn, carriers))
                foreach (Carrier carrier in carriers)
                    if (!hit.IsCancelled) Adjust(hit, rule, carrier);
            if (hit.Amount < 0) DropToZero(hit, "(floor)");
            return hit;
        }

        // The first adjustment after that turn that either unit carries now, and its carriers, oldest first.
        static Adjustment Next(Hit hit, int lastTurn, List<Carrier> carriers)
        {
            Adjustment found = null;
            for (int side = 0; side < 2; ++side)
            {
                Unit unit = side == 0 ? hit.Source : hit.Target;
                for (int i = -1; i < unit.Instances.Count; ++i)
                {
                    Carrier carrier = i < 0 ? (Carrier)unit : unit.Instances[i];
                    foreach (string name in carrier.Adjustments)
                    {
                        Adjustment rule = Rules.Adjustments[name];
                        if (rule.Off || rule.IsOnTarget != (side == 1) || rule.IsForHeals != hit.IsHeal) continue;
                        if (rule.Turn <= lastTurn || (found != null && rule.Turn > found.Turn)) continue;
                        if (rule != found) carriers.Clear();
                        found = rule;
                        if (carriers.Count == 0 || carriers[carriers.Count - 1] != carrier) carriers.Add(carrier);
                    }
                }
            }
            return found;
        }

        void Adjust(Hit hit, Adjustment rule, Carrier carrier)
        {
            var instance = carrier as Instance;
            if (instance != null && !instance.IsActive()) return;
            Context context = (rule.IsOnTarget ? hit.Target : hit.Source).Context(instance);
            context.Source = hit.Source;
            context.Target = hit.Target;
            context.Hit = hit;
            Gates gates = carrier.GatesOf(rule);
            if (!rule.CanApply(context, gates)) return;
            double before = hit.Amount;
            rule.Apply(context);
            NoteStep(hit, rule.Name, before);
            if (rule.Then.Length == 0) return;
            gates.Run(rule.Then, context);
            if (hit.Target.IsAlive || hit.IsCancelled) return;
            hit.IsCancelled = true;
            DropToZero(hit, "(gone)");
        }

        void NoteStep(Hit hit, string name, double before)
        {
            hit.Delta = Finite(hit.Amount) - before;
            OnStep?.Invoke(hit, name, hit.Delta);
        }

        void DropToZero(Hit hit, string name)
        {
            double before = hit.Amount;
            hit.Amount = 0;
            NoteStep(hit, name, before);
        }
    }
}
