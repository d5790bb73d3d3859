using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;

namespace Buffsmith
{
    /// <summary>
    /// Replays hits that Buffsmith recorded, with their state and dice, through the exported code.
    /// Call ParityTest.Run() from a test, or outside Unity: mcs -out:parity.exe *.cs, then mono parity.exe.
    /// </summary>
    public sealed class ParityTest
    {
        readonly StringReader lines = new StringReader(Recording);
        readonly Dictionary<string, Unit> units = new Dictionary<string, Unit>();
        readonly Dictionary<string, Instance> instances = new Dictionary<string, Instance>();
        World world;
        string scenario, line;
        int hitCount, numberCount;

        /// <summary>Gives a summary, or throws at the first difference.</summary>
        public static string Run()
        {
            var test = new ParityTest();
            test.ObeyUntil("end");
            return $"Parity holds: {test.hitCount} hits and {test.numberCount} numbers match to 1e-9.";
        }

#if !UNITY_5_3_OR_NEWER
        public static void Main() => Console.WriteLine(Run());
#endif

        Exception Failure(string cause) => new Exception($"{cause}, at {world.Time} s of {scenario}, in the line: {line}");
        static double Number(string word) => double.Parse(word, CultureInfo.InvariantCulture);

        string[] Read()
        {
            line = lines.ReadLine();
            return line.Split(' ').Select(Uri.UnescapeDataString).ToArray();
        }

        string[] Expect(string command)
        {
            string[] words = Read();
            if (words[0] != command) throw Failure($"the exported code came to '{command}' instead");
            return words;
        }

        void Check(double actual, string recorded)
        {
            double expected = Number(recorded);
            ++numberCount;
            if (!(Math.Abs(actual - expected) <= 1e-9 * Math.Max(1, Math.Abs(expected))))
                throw Failure($"expected {expected:R} but got {actual:R}");
        }

        void ObeyUntil(string last)
        {
            for (string[] words = Read(); words[0] != last; words = Read()) Obey(words);
        }

        void Obey(string[] w)
        {
            switch (w[0])
            {
                case "scenario": StartScenario(w[1], Number(w.ElementAtOrDefault(2) ?? "0")); break;
                case "state":
                    world.Time = Number(w[1]);
                    world.Units.Clear();
                    break;
                case "unit": ResetUnit(w[1], w[2], w[3] == "1", w.ElementAtOrDefault(4)); break;
                case "base": units[w[1]].Bases[w[2]] = c => Number(w[3]); break;
                case "pool": units[w[1]].Pools[w[2]] = Number(w[3]); break;
                case "set": units[w[1]].SetModifier(w[2], w[4], w.ElementAtOrDefault(5), Number(w[3])); break;
                case "own": SetOwnModifier(units[w[1]], w[2], w[3], w.ElementAtOrDefault(4)); break;
                case "effect": AddEffect(w); break;
                case "input": instances[w[1]].Inputs[w[2]] = Number(w[3]); break;
                case "counters":
                    GatesIn(w).ReadyAt = Number(w[4]);
                    GatesIn(w).Tries = Number(w[5]);
                    GatesIn(w).PseudoTries = Number(w[6]);
                    GatesIn(w).IsRunning = w[7] == "1";
                    break;
                case "checkStat": Check(units[w[1]].Stat(w[2]), w[3]); break;
                case "checkPool": Check(units[w[1]].Pool(w[2]), w[3]); break;
                case "checkCounters":
                    Check(GatesIn(w).ReadyAt, w[4]);
                    Check(GatesIn(w).Tries, w[5]);
                    Check(GatesIn(w).PseudoTries, w[6]);
                    break;
                case "hit": ReplayHit(w); break;
                default: throw Failure("the exported code did not come to this");
            }
        }

        void StartScenario(string name, double frameRate)
        {
            scenario = name;
            units.Clear();
            instances.Clear();
            world = new World { FrameRate = frameRate };
            world.Random = () => Number(Expect("die")[1]);
            world.Run = (actions, context) => ObeyUntil("resume");
            world.OnStep = (hit, adjustment, delta) =>
            {
                string[] words = Expect("step");
                if (words[1] != adjustment) throw Failure($"the exported code ran {adjustment} instead");
                Check(delta, words[2]);
            };
        }

        // Units and instances stay the same objects, since a hit may be on its way.
        void ResetUnit(string id, string team, bool isAlive, string kind)
        {
            if (units.ContainsKey(id)) world.Units.Add(units[id]);
            else units[id] = world.AddUnit(kind, team);
            Unit unit = units[id];
            while (unit.Instances.Count > 0) unit.RemoveEffect(unit.Instances[0]);
            unit.IsAlive = isAlive;
            unit.Lists.Clear();
            unit.Pools.Clear();
            unit.GatesByRule.Clear();
        }

        static void SetOwnModifier(Unit unit, string stat, string source, string key) => unit.SetModifier(
            stat, source, key, unit.Rule.Modifiers.First(m => m.Stat == stat && m.Source == source && m.Key == key).Value);

        void AddEffect(string[] w)
        {
            if (!instances.ContainsKey(w[2])) instances[w[2]] = new Instance(w[3], null);
            Instance instance = instances[w[2]];
            instance.Caster = units[w[4]];
            instance.Stacks = Number(w[5]);
            instance.ExpiresAt = w.Length > 6 ? Number(w[6]) : (double?)null;
            instance.GatesByRule.Clear();
            units[w[1]].AddEffect(instance);
        }

        Gates GatesIn(string[] w) => (w[2] == "0" ? (Carrier)units[w[1]] : instances[w[2]]).GatesOf(Rules.Adjustments[w[3]]);

        void ReplayHit(string[] w)
        {
            var hit = new Hit { IsHeal = w[1] == "heal", Source = units[w[2]], Target = units[w[3]] };
            hit.Base = Number(w[4]);
            hit.Secondary = w[5] == "1";
            hit.Tags.AddRange(w.Skip(6));
            string[] values = Expect("values");
            for (int i = 1; i < values.Length; i += 2) hit.Values[values[i]] = Number(values[i + 1]);
            world.Resolve(hit);
            string[] result = Expect("result");
            Check(hit.Amount, result[1]);
            Check(hit.Absorbed, result[2]);
            Check(hit.IsCancelled ? 1 : 0, result[3]);
            values = Expect("values");
            for (int i = 1; i < values.Length; i += 2) Check(hit.Value(values[i]), values[i + 1]);
            ++hitCount;
        }

        const string Recording = @"@RECORDING@";
    }
}
