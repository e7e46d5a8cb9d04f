// The same as UnityEngine.cs, for what a built game doesn't have.

#pragma warning disable 626, 824

using UnityEngine;

namespace UnityEditor
{
    public sealed class AssetDatabase
    {
        public static extern T LoadAssetAtPath<T>(string assetPath) where T : Object;
    }

    public class AssetImporter : Object
    {
        public extern string userData { get; set; }
    }

    public sealed class TextureImporter : AssetImporter
    {
        public extern bool alphaIsTransparency { get; set; }
        public extern FilterMode filterMode { get; set; }
        public extern int maxTextureSize { get; set; }
        public extern bool mipmapEnabled { get; set; }
        public extern TextureImporterNPOTScale npotScale { get; set; }
        public extern TextureImporterCompression textureCompression { get; set; }
        public extern TextureImporterType textureType { get; set; }
        public extern TextureWrapMode wrapMode { get; set; }
    }

    public enum TextureImporterCompression { Uncompressed }
    public enum TextureImporterNPOTScale { None }
    public enum TextureImporterType { Default }

    public class AssetPostprocessor
    {
        public extern AssetImporter assetImporter { get; }
        public extern string assetPath { get; set; }
        public extern AssetImporters.AssetImportContext context { get; }
    }

    public class Editor : ScriptableObject
    {
        public extern SerializedObject serializedObject { get; }
        public extern Object target { get; set; }
        public extern bool DrawDefaultInspector();
        public virtual extern void OnInspectorGUI();
    }

    public class SerializedObject
    {
        public extern bool ApplyModifiedProperties();
        public extern SerializedProperty FindProperty(string propertyPath);
        public extern void Update();
    }

    public class SerializedProperty
    {
        public extern string stringValue { get; set; }
    }

    public sealed class EditorGUILayout
    {
        public static extern int Popup(string label, int selectedIndex, string[] displayedOptions);
    }

    public class CustomEditor : System.Attribute { public extern CustomEditor(System.Type inspectedType); }
}

namespace UnityEditor.AssetImporters
{
    public class AssetImportContext
    {
        public extern string assetPath { get; }
        public extern void AddObjectToAsset(string identifier, Object obj);
        public extern void DependsOnArtifact(string path);
        public extern void DependsOnSourceAsset(string path);
        public extern void LogImportWarning(string msg, Object obj = null);
        public extern void SetMainObject(Object obj);
    }

    public abstract class ScriptedImporter : AssetImporter
    {
        public abstract void OnImportAsset(AssetImportContext ctx);
    }

    public class ScriptedImporterAttribute : System.Attribute
    {
        public extern ScriptedImporterAttribute(int version, string ext);
    }
}
