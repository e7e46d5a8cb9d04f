#include "formats/godot/anim-godot-players.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "formats/godot/anim-godot-cels.h"

#define MOST_NAMES_IN_A_NOTE 8

typedef enum
{
  LOST_ANIMATIONS,
  LOST_TRACKS,
  LOST_MOTION,
  LOST_SHAPES,
  LOST_OUTLINES,
  LOST_SCENES,
  LOST_FRAMES,
  LOST_LOOKS,
  LOST_SPRITES,
  N_LOSSES,
} Loss;

typedef struct
{
  AnimGodotNodes *nodes;
  AnimGodotTextures *textures;
  GPtrArray *clips;
  GHashTable *keyed; /* from each node that has a track to how many of those pick its frames */
  GHashTable *added; /* from "PLAYER NAME" to the animation */
  GHashTable *names; /* of the boxes */
  GArray *shapes;    /* of AnimGodotShape */
  GPtrArray *lost[N_LOSSES];
} Reader;

static void
lose (Reader *reader, Loss loss, const char *name)
{
  GPtrArray *names = reader->lost[loss];

  if (names->len <= MOST_NAMES_IN_A_NOTE &&
      !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, (gpointer) (names->len < MOST_NAMES_IN_A_NOTE ? name : "…"));
}

static void
report (Reader *reader)
{
  static const char *const notes[N_LOSSES][2] = {
    { "godot-animations", N_ ("Animations that key no sprite’s frames were left out") },
    { "godot-tracks", N_ ("Tracks that are not a sprite’s frames, calls or boxes were left out") },
    { "godot-motion", N_ ("Tracks that glide or ease were taken only as each cel begins") },
    { "godot-shapes", N_ ("Shapes that are not rectangles, circles or capsules were left out") },
    { "godot-outlines", N_ ("Round or turned shapes became the boxes around them") },
    { "godot-scenes", N_ ("Scenes that it instances could not be read") },
    { "godot-frames", N_ ("Keys of frames that the sprite lacks show its nearest frame") },
    { "godot-looks", N_ ("Sprites that are turned, scaled or tinted were read as they are drawn") },
    { "godot-sprites", N_ ("Sprites whose frames are not keyed were left out") },
  };

  for (int i = 0; i < N_LOSSES; i++)
    if (reader->lost[i]->len > 0)
      {
        g_autofree char *names = g_strjoinv (", ", (char **) reader->lost[i]->pdata);

        anim_import_note (reader->nodes->files->import, ANIM_SEVERITY_NOTE, notes[i][0], "%s: %s",
                          _ (notes[i][1]), names);
      }
}

/* RESET only holds the values that the editor goes back to. */
static void
add_clip (
    Reader *reader, JsonObject *player, const char *library, const char *name, JsonNode *reference)
{
  g_autofree char *full_name = g_strconcat (library, *library != '\0' ? "/" : "", name, NULL);
  JsonObject *animation =
      g_str_equal (name, "RESET") ? NULL : anim_godot_files_open (reader->nodes->files, reference);

  if (animation != NULL)
    g_ptr_array_add (reader->clips,
                     anim_godot_animation_new (reader->nodes, player, full_name, animation));
}

static void
add_library (Reader *reader, JsonObject *player, const char *name, JsonNode *reference)
{
  JsonObject *library = anim_godot_files_open (reader->nodes->files, reference);
  JsonObject *animations = anim_godot_as_object (anim_tree_get (library, "_data"));
  g_autoptr (GList) keys = animations != NULL ? json_object_get_members (animations) : NULL;

  for (GList *key = keys; key != NULL; key = key->next)
    add_clip (reader, player, name, key->data, anim_tree_get (animations, key->data));
}

/* Godot 3 has a property for each animation. Godot 4 has a dictionary of libraries, and from 4.6 a
 * property for each. An AnimationTree that names a player may repeat that one's libraries. */
static void
add_player (Reader *reader, JsonObject *player)
{
  JsonObject *libraries = anim_godot_as_object (anim_tree_get (player, "libraries"));
  g_autoptr (GList) names = libraries != NULL ? json_object_get_members (libraries) : NULL;
  g_autoptr (GList) members = json_object_get_members (player);
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);

  if (anim_tree_get (player, "anim_player") != NULL)
    return;

  /* The keys are copied, because a track that leads into a scene which the player instances merges
   * that scene's properties into the player's. */
  for (GList *member = members; member != NULL; member = member->next)
    g_ptr_array_add (keys, g_strdup (member->data));
  for (GList *name = names; name != NULL; name = name->next)
    add_library (reader, player, name->data, anim_tree_get (libraries, name->data));
  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];

      if (g_str_has_prefix (key, "anims/"))
        add_clip (reader, player, "", strchr (key, '/') + 1, anim_tree_get (player, key));
      else if (g_str_has_prefix (key, "libraries/"))
        add_library (reader, player, strchr (key, '/') + 1, anim_tree_get (player, key));
    }
}

static int
count_picks (const Reader *reader, JsonObject *node)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (reader->keyed, node));
}

static void
find_keyed_nodes (Reader *reader, const AnimGodotAnimation *clip)
{
  for (guint i = 0; i < clip->tracks->len; i++)
    {
      const AnimGodotTrack *track = clip->tracks->pdata[i];

      if (!track->calls && track->keys->len > 0)
        g_hash_table_insert (reader->keyed, track->node,
                             GINT_TO_POINTER (count_picks (reader, track->node) +
                                              anim_godot_track_picks_frames (track, clip)));
    }
}

/* A shape counts if it or a node above it is keyed. One with Godot's own name for it is called
 * after its area or body. */
static void
add_shape (Reader *reader, JsonObject *node)
{
  JsonObject *parent = anim_godot_nodes_get_parent (reader->nodes, node), *keyed = node;
  const char *name = anim_godot_get_text (node, "@name");
  AnimGodotShape shape = { node };

  if (anim_tree_get (node, "shape") == NULL &&
      !g_str_equal (anim_godot_get_text (node, "@type"), "CollisionShape2D"))
    return;
  while (keyed != NULL && !g_hash_table_contains (reader->keyed, keyed))
    keyed = anim_godot_nodes_get_parent (reader->nodes, keyed);
  if (keyed == NULL || anim_godot_nodes_get_parent (reader->nodes, keyed) == NULL)
    return;

  if (g_str_has_prefix (name, "CollisionShape"))
    name = anim_godot_get_text (parent, "@name");
  shape.name = anim_claim_name (reader->names, *name != '\0' ? name : "box", "");
  g_array_append_val (reader->shapes, shape);
}

/* Of the sprites whose frames the clip keys, one that shows, and then the one most often keyed. */
static JsonObject *
choose_sprite (const Reader *reader, AnimGodotPose pose)
{
  JsonObject *best = NULL;
  gint64 best_score = 0;

  for (guint i = 0; i < pose.clip->tracks->len; i++)
    if (anim_godot_track_picks_frames (pose.clip->tracks->pdata[i], pose.clip))
      {
        gint64 score;

        pose.sprite = ((AnimGodotTrack *) pose.clip->tracks->pdata[i])->node;
        score = count_picks (reader, pose.sprite) +
                (gint64) anim_godot_pose_is_visible (&pose) * G_MAXINT;
        if (score > best_score)
          {
            best = pose.sprite;
            best_score = score;
          }
      }
  return best;
}

static void
read_clip (Reader *reader, const AnimGodotAnimation *clip, guint *budget)
{
  const char *speed_key = clip->godot3 ? "playback_speed" : "speed_scale";
  double speed = anim_godot_as_number (anim_tree_get (clip->player, speed_key), 1);
  gboolean clamped = FALSE;
  AnimGodotPose pose = { reader->nodes, reader->textures, clip, .clamped = &clamped };

  anim_tree_enter (&reader->nodes->files->tree, _ ("Animation “%s”"), clip->name);
  pose.sprite = choose_sprite (reader, pose);
  if (pose.sprite == NULL)
    {
      lose (reader, LOST_ANIMATIONS, clip->name);
      return;
    }

  if (speed < ANIM_GODOT_INSTANT)
    lose (reader, LOST_TRACKS, speed_key);
  g_hash_table_insert (
      reader->added, anim_godot_make_key (clip->player, clip->name),
      anim_godot_add_cels (&pose, speed < ANIM_GODOT_INSTANT ? 1 : speed, reader->shapes, budget));
  if (clamped)
    lose (reader, LOST_FRAMES, clip->name);
  if (!anim_godot_pose_is_plain (&pose))
    lose (reader, LOST_LOOKS, anim_godot_get_text (pose.sprite, "@name"));

  for (guint i = 0; i < clip->tracks->len; i++)
    {
      const AnimGodotTrack *track = clip->tracks->pdata[i];

      if (!track->used && !track->calls)
        lose (reader, LOST_TRACKS, track->path);
      else if (anim_godot_track_glides (track))
        lose (reader, LOST_MOTION, track->path);
    }
}

static void
link_next (Reader *reader, const AnimGodotAnimation *clip)
{
  g_autofree char *property = g_strconcat ("next/", clip->name, NULL);
  g_autofree char *from = anim_godot_make_key (clip->player, clip->name);
  g_autofree char *to =
      anim_godot_make_key (clip->player, anim_godot_get_text (clip->player, property));
  AnimRecord *animation = g_hash_table_lookup (reader->added, from);
  const AnimRecord *next = g_hash_table_lookup (reader->added, to);

  if (animation != NULL && next != NULL && !clip->loops)
    anim_record_set_reference (animation, ANIM_ANIMATION_FIELD (NEXT), next->name);
}

static void
read_all (Reader *reader)
{
  GPtrArray *nodes = reader->nodes->all, *clips = reader->clips;
  guint n_own = nodes->len, budget = ANIM_MAX_UNROLLED_CELS;

  for (guint i = 0; i < n_own; i++)
    add_player (reader, nodes->pdata[i]);
  for (guint i = 0; i < clips->len; i++)
    find_keyed_nodes (reader, clips->pdata[i]);
  for (guint i = 0; clips->len > 0 && i < nodes->len; i++)
    if (anim_tree_get (nodes->pdata[i], "@parent") != NULL)
      add_shape (reader, nodes->pdata[i]);
  for (guint i = 0; i < clips->len && reader->nodes->files->tree.error == NULL; i++)
    read_clip (reader, clips->pdata[i], &budget);
  for (guint i = 0; i < clips->len; i++)
    link_next (reader, clips->pdata[i]);

  for (guint i = 0; i < reader->shapes->len; i++)
    {
      const AnimGodotShape *shape = &g_array_index (reader->shapes, AnimGodotShape, i);

      if (shape->fit != ANIM_GODOT_FIT_EXACT)
        lose (reader, shape->fit == ANIM_GODOT_FIT_NONE ? LOST_SHAPES : LOST_OUTLINES, shape->name);
    }
  for (guint i = 0; clips->len > 0 && i < reader->nodes->missing->len; i++)
    lose (reader, LOST_SCENES, reader->nodes->missing->pdata[i]);
  for (guint i = 0; g_hash_table_size (reader->added) > 0 && i < nodes->len; i++)
    if (g_str_has_prefix (anim_godot_get_text (nodes->pdata[i], "@type"), "Sprite") &&
        anim_tree_get (nodes->pdata[i], "texture") != NULL &&
        count_picks (reader, nodes->pdata[i]) == 0)
      lose (reader, LOST_SPRITES, anim_godot_get_text (nodes->pdata[i], "@name"));
}

void
anim_godot_read_players (AnimGodotNodes *nodes, AnimGodotTextures *textures)
{
  g_autoptr (GPtrArray) clips =
      g_ptr_array_new_with_free_func ((GDestroyNotify) anim_godot_animation_free);
  g_autoptr (GHashTable) keyed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) added = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (AnimGodotShape));
  Reader reader = { nodes, textures, clips, keyed, added, names, shapes };

  for (int i = 0; i < N_LOSSES; i++)
    reader.lost[i] = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  read_all (&reader);
  if (nodes->files->tree.error == NULL)
    report (&reader);
  for (int i = 0; i < N_LOSSES; i++)
    g_ptr_array_unref (reader.lost[i]);
}
