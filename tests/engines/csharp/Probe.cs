using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using Riposte;

// Restates the compiled bindings as C assertions, for the C compiler to judge. It shares nothing with the generator.
sealed class Probe
{
    // Macros that bind nothing: C#'s stand-in for the three initialisers is `Blank`.
    static readonly Regex Unbound = new Regex(@"^RIPOSTE_(API|\w+_H|(EVENT|CONTACT|INTENT)_LIST)$");

    static readonly Dictionary<Type, string> Primitives = new Dictionary<Type, string>
    {
        [typeof(void)] = "void", [typeof(byte)] = "char", [typeof(double)] = "double", [typeof(int)] = "int32_t",
        [typeof(uint)] = "uint32_t", [typeof(long)] = "int64_t", [typeof(ulong)] = "uint64_t", [typeof(UIntPtr)] = "size_t",
        [typeof(Bool32)] = "uint32_t", [typeof(NativeText)] = "char*", [typeof(Status)] = "riposte_status"
    };

    readonly StringBuilder code = new StringBuilder();
    readonly HashSet<string> bound = new HashSet<string> { "riposte_status", "riposte_kind" };

    public int Assertions { get; private set; }

    public Probe()
    {
        // C# has no const, and size_t must differ from uint64_t even where they are one type.
        code.Append("#include <stddef.h>\n#include <stdint.h>\n#define const\n" +
                    "typedef struct { size_t value; } distinct_size;\n#define size_t distinct_size\n#include <riposte/riposte.h>\n");
        foreach (Type type in typeof(Native).Assembly.GetTypes().Where(each => NameOf(each) != null))
        {
            if (type.IsEnum) AddConstants(type, NameOf(type));
            else AddStruct(type, NameOf(type));
        }
        AddConstants(typeof(Native), "RIPOSTE_");
        foreach (MethodInfo function in typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            bound.Add(function.Name);
            AssertType("&" + function.Name, Signature(function), "signature of " + function.Name);
        }
    }

    // Empty where the bindings match the headers in this folder.
    public string Differences(Scratch include)
    {
        File.WriteAllText(include["probe.c"], code.ToString());
        string[] common = { "-std=c11", "-I" + include.Folder };
        string errors = Program.Run(Program.Setting("cc"), common.Concat(
            new[] { "-fsyntax-only", "-Werror=missing-field-initializers", include["probe.c"] }), out bool compiles);

        File.WriteAllLines(include["all.c"], Directory.GetFiles(include["riposte"], "*.h").Select(each => $"#include \"{each}\""));
        string api = Program.Run(Program.Setting("cc"), common.Concat(new[] { "-E", "-P", "-dD", include["all.c"] }).ToArray());
        IEnumerable<string> unbound = Regex.Matches(api, @"\b(riposte|RIPOSTE)_\w+").Cast<Match>().Select(each => each.Value)
            .Distinct().Where(name => !bound.Contains(name) && !Unbound.IsMatch(name));
        return (compiles ? "" : "The C compiler disagrees:\n" + errors) + string.Concat(unbound.Select(name => $"no binding for {name}\n"));
    }

    void AddConstants(Type type, string prefix)
    {
        foreach (FieldInfo constant in type.GetFields().Where(each => each.IsLiteral))
        {
            string name = prefix + Snake(constant.Name).ToUpperInvariant();
            bound.Add(name);
            Assert($"{name} == {constant.GetRawConstantValue()}u", "value of " + name);
        }
    }

    void AddStruct(Type type, string name)
    {
        bound.Add(name);
        FieldInfo[] fields = type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
        if (fields.Length == 0)
        {
            // This is a redefinition, and an error, unless C's is opaque too.
            code.Append($"struct {name} {{ int opaque; }};\n");
            return;
        }
        Assert($"sizeof({name}) == {Marshal.SizeOf(type)}", "size of " + name);
        var zeros = new List<string>();
        foreach (FieldInfo field in fields)
        {
            string member = NameOf(field) ?? Snake(field.Name);
            Assert($"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}", $"offset of {name}.{member}");
            var array = field.GetCustomAttribute<System.Runtime.CompilerServices.FixedBufferAttribute>();
            Type callback = type.GetNestedType(field.Name + "Function");
            string pointer = array != null ? $"{CType(array.ElementType)} (*)[{array.Length}]"
                           : callback != null ? Signature(callback.GetMethod("Invoke"), "**")
                           : CType(field.FieldType) + "*";
            AssertType($"&(({name}*)0)->{member}", pointer, $"type of {name}.{member}");
            zeros.Add(array != null ? "{0}" : field.FieldType == typeof(Point) ? "{0, 0, 0}" : "0");
        }
        // A new field that fits in the padding changes no size or offset, but lacks an initialiser here.
        code.Append($"{name} every_field_of_{name} = {{{string.Join(", ", zeros)}}};\n");
    }

    void AssertType(string expression, string type, string what) => Assert($"_Generic({expression}, {type}: 1, default: 0)", what);

    void Assert(string condition, string what)
    {
        ++Assertions;
        code.Append($"_Static_assert({condition}, \"{what}\");\n");
    }

    static string Signature(MethodInfo function, string stars = "*")
    {
        string parameters = string.Join(", ", function.GetParameters().Select(each => CType(each.ParameterType)).DefaultIfEmpty("void"));
        return $"{CType(function.ReturnType)} ({stars})({parameters})";
    }

    // It throws for a type that would need marshalling, such as a string, a bool or a delegate.
    static string CType(Type type) =>
        Primitives.TryGetValue(type, out string name) ? name
        : type.IsPointer ? CType(type.GetElementType()) + "*"
        : type.IsEnum ? CType(Enum.GetUnderlyingType(type))
        : NameOf(type) ?? throw new NotSupportedException($"{type} is no C type");

    static string NameOf(MemberInfo member) => member.GetCustomAttribute<CNameAttribute>()?.Name;
    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
}
