// The signatures that the unity target uses, as Unity's reference gives them. Nothing here runs.

#pragma warning disable 626, 660, 661, 824

using System;

namespace UnityEngine
{
    public class Object
    {
        public extern string name { get; set; }
    }

    public class ScriptableObject : Object
    {
        public static extern T CreateInstance<T>() where T : ScriptableObject;
    }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);
        public extern int layer { get; set; }
        public extern Transform transform { get; }
        public extern T AddComponent<T>() where T : Component;
    }

    public class Component : Object
    {
        public extern GameObject gameObject { get; }
        public extern Transform transform { get; }
        public extern bool TryGetComponent<T>(out T component);
    }

    public class Transform : Component
    {
        public extern int childCount { get; }
        public extern Vector3 position { get; set; }
        public extern Vector3 localPosition { get; set; }
        public extern Quaternion localRotation { get; set; }
        public extern Vector3 localScale { get; set; }
        public extern Matrix4x4 localToWorldMatrix { get; }
        public extern Transform GetChild(int index);
        public extern void SetParent(Transform parent, bool worldPositionStays);
        public extern Vector3 TransformPoint(Vector3 position);
    }

    public class Behaviour : Component
    {
        public extern bool enabled { get; set; }
        public extern bool isActiveAndEnabled { get; }
    }

    public class MonoBehaviour : Behaviour { }

    public class Renderer : Component
    {
        public extern Material sharedMaterial { get; set; }
        public extern int sortingOrder { get; set; }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public extern Sprite sprite { get; set; }
        public extern Color color { get; set; }
        public extern bool flipX { get; set; }
        public extern bool flipY { get; set; }
    }

    public class Collider2D : Behaviour
    {
        public extern bool isTrigger { get; set; }
        public extern Vector2 offset { get; set; }
    }

    public sealed class BoxCollider2D : Collider2D
    {
        public extern Vector2 size { get; set; }
    }

    public sealed class AudioSource : Behaviour
    {
        public extern void PlayOneShot(AudioClip clip);
    }

    public sealed class AudioClip : Object { }

    public class Material : Object { }

    public sealed class Texture2D : Object
    {
        public extern int width { get; }
        public extern int height { get; }
    }

    public sealed class Sprite : Object
    {
        public static extern Sprite Create(
            Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType meshType);
    }

    public enum SpriteMeshType { FullRect }
    public enum FilterMode { Point }
    public enum TextureWrapMode { Clamp }

    public struct Vector2
    {
        public float x, y;

        public extern Vector2(float x, float y);
        public static extern Vector2 zero { get; }
        public static extern bool operator ==(Vector2 lhs, Vector2 rhs);
        public static extern bool operator !=(Vector2 lhs, Vector2 rhs);
        public static extern implicit operator Vector2(Vector3 v);
    }

    public struct Vector3
    {
        public extern Vector3(float x, float y, float z);
        public static extern Vector3 zero { get; }
        public static extern Vector3 operator /(Vector3 a, float d);
    }

    public struct Quaternion
    {
        public static extern Quaternion Euler(float x, float y, float z);
    }

    public struct Matrix4x4 { }

    public struct Rect
    {
        public extern Rect(float x, float y, float width, float height);
    }

    public struct Color
    {
        public float r, g, b, a;

        public extern Color(float r, float g, float b, float a);
        public static extern Color white { get; }
        public static extern bool operator ==(Color lhs, Color rhs);
        public static extern bool operator !=(Color lhs, Color rhs);
    }

    public class Application
    {
        public static extern bool isPlaying { get; }
    }

    public class Debug
    {
        public static extern void Log(object message);
    }

    public sealed class Gizmos
    {
        public static extern Matrix4x4 matrix { get; set; }
        public static extern void DrawWireCube(Vector3 center, Vector3 size);
    }

    public class Time
    {
        public static extern float deltaTime { get; }
        public static extern int frameCount { get; }
        public static extern bool inFixedTimeStep { get; }
    }

    public sealed class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    public class DefaultExecutionOrder : Attribute { public extern DefaultExecutionOrder(int order); }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class MinAttribute : Attribute { public extern MinAttribute(float min); }
    public sealed class RequireComponent : Attribute { public extern RequireComponent(Type requiredComponent); }
    public sealed class SerializeField : Attribute { }
    public class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);

    public class UnityEvent<T0>
    {
        public extern void Invoke(T0 arg0);
    }

    public class UnityEvent<T0, T1>
    {
        public extern void AddListener(UnityAction<T0, T1> call);
        public extern void Invoke(T0 arg0, T1 arg1);
    }
}

namespace UnityEngine.Rendering
{
    public sealed class SortingGroup : Behaviour { }
}
