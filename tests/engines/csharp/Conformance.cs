// Makes a conformance trace's calls on the C# player, and prints what it then says.
// Each set's export is in the folder Anim.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using AnimEditor;

sealed class Conformance
{
    static readonly Dictionary<string, AnimData> Sets = new Dictionary<string, AnimData>();

    readonly string set;
    readonly TextWriter output;
    AnimPlayer player, saved;

    public Conformance(string set, TextWriter output)
    {
        this.set = set;
        this.output = output;
    }

    public static AnimData Load(string set) =>
        Sets.ContainsKey(set) ? Sets[set] : Sets[set] = AnimData.Parse(File.ReadAllText($"Anim/{set}-data.json"));

    public static double Number(string word) => double.Parse(word, CultureInfo.InvariantCulture);

    public static string Join(params object[] values) => string.Join(" ", values.Select(Format));

    /// <summary>Makes any call that needs only the player.</summary>
    public static void Call(AnimPlayer player, params string[] words)
    {
        switch (words[0])
        {
            case "play": player.Play(words[1]); break;
            case "hold": player.Hold(words[1]); break;
            case "request": player.Request(words[1]); break;
            case "wear": player.Wear(words[1]); break;
            case "take_off": player.TakeOff(words[1]); break;
            case "reload": player.Reload(Load(words[1])); break;
            case "release": player.Release(); break;
            case "face": player.Face(Number(words[1]), Number(words[2])); break;
            case "advance": player.Advance(Fraction(words)); break;
            case "seek": player.Seek(Fraction(words)); break;
            case "parameter": player.SetParameter(Fraction(words)); break;
            case "seed": player.Seed = (uint)Fraction(words); break;
        }
    }

    public void Run(string calls)
    {
        Start(null);
        foreach (string line in File.ReadLines(calls))
        {
            foreach (string[] words in line.Split(';').Select(call => call.Split(' ')))
                if (words[0] == "new")
                    Start(words[1]);
                else if (words[0] == "save")
                    saved = player.Copy();
                else if (words[0] == "restore")
                    player.Restore(saved);
                else
                    Call(player, words);
            PrintState();
        }
    }

    static double Fraction(string[] words) => Number(words[1]) / (words.Length > 2 ? Number(words[2]) : 1);

    static string Format(object value)
    {
        if (value is double)
            return ((double)value).ToString("G17", CultureInfo.InvariantCulture);
        if (value is bool)
            return (bool)value ? "1" : "0";
        return value == null || value.Equals("") ? "-" : Convert.ToString(value, CultureInfo.InvariantCulture);
    }

    static string Describe(AnimPlace box) => box == null ? null : Join(box.X, box.Y, box.Width, box.Height);

    static string Describe(AnimPart p) => Join(
        p.Shadow, p.FlipX, p.FlipY, p.Frame, p.Region.OffsetX, p.Region.OffsetY, p.Region.Width, p.Region.CanvasWidth,
        p.X, p.Y, p.PivotX, p.PivotY, p.ScaleX, p.ScaleY, p.Angle, p.Opacity, p.Red, p.Green, p.Blue);

    void Start(string animation)
    {
        player = new AnimPlayer(Load(set), animation);
        player.OnEvent += (name, text) =>
        {
            Print("event", name, text);
            Call(player, name, text);
        };
    }

    void Print(string kind, params object[] values) =>
        output.WriteLine(Join(kind, player.Time, player.Animation, player.Cel, Join(values)));

    void PrintState()
    {
        AnimPose pose = player.Pose();
        AnimPlace tip = player.Point("tip");

        Print(
            "state", player.Frame, player.Finished, player.FlipX, player.FlipY,
            player.Region.CanvasWidth, player.ShadowRegion?.CanvasWidth, player.Pivot.X, player.Pivot.Y,
            pose.X, pose.Y, pose.ScaleX, pose.ScaleY, pose.Rotation, pose.Opacity, pose.Red, pose.Green, pose.Blue,
            Describe(player.Box("hit")), Describe(player.Boxes().SingleOrDefault(box => box.Name == "hurt")),
            tip == null ? null : Join(tip.X, tip.Y), player.Facing.Name,
            string.Join(" ", player.Parts().Select(part => Describe(part))));
    }
}
