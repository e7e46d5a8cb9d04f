#include "formats/vox/anim-vox.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"
#include "codecs/anim-input.h"

/* Nodes may be shared, so a small file can describe a scene that would take hours to place. */
#define MAX_NODE_VISITS 1000000
#define MAX_TRANSLATION 1000000
#define MAX_MODEL_SIDE 4096

/* In the file's axes. Row i of the rotation has sign[i] in column[i]. */
typedef struct
{
  int column[3], sign[3], move[3];
} Transform;

typedef struct
{
  int size[3];
  const guint8 *voxels; /* x, y, z and a colour for each */
  guint32 count;
} Model;

typedef struct
{
  Transform transform;
  int layer;
  gboolean hidden;
  gboolean is_shape; /* its one child is a model, not a node */
  AnimInput children;
} Node;

typedef struct
{
  const Model *model;
  Transform transform;
} Placement;

typedef struct
{
  GArray *models, *placements;
  GHashTable *nodes, *hidden_layers; /* by id */
  int size[3];                       /* from the last SIZE chunk */
  int visits;
} Scene;

static const Transform identity = { { 0, 1, 2 }, { 1, 1, 1 } };

static void
clear_scene (Scene *scene)
{
  g_array_unref (scene->models);
  g_array_unref (scene->placements);
  g_hash_table_unref (scene->nodes);
  g_hash_table_unref (scene->hidden_layers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, clear_scene)

static int
read_int (AnimInput *input)
{
  return (gint32) anim_input_little (input, 4);
}

static char *
read_string (AnimInput *input)
{
  AnimInput text = anim_input_split (input, (guint32) read_int (input));

  return g_strndup (text.size > 0 ? (const char *) text.data : "", text.size);
}

static gboolean
parse_translation (const char *text, Transform *transform)
{
  g_auto (GStrv) parts = g_strsplit (text, " ", 3);

  for (int i = 0; i < 3; i++)
    if (parts[i] == NULL ||
        !anim_parse_int (parts[i], -MAX_TRANSLATION, MAX_TRANSLATION, &transform->move[i], NULL))
      return FALSE;
  return TRUE;
}

/* Two bits each give the columns of the first two rows, and three more the rows' signs. */
static gboolean
parse_rotation (const char *text, Transform *transform)
{
  int bits = 0, first, second;

  if (!anim_parse_int (text, 0, 127, &bits, NULL))
    return FALSE;
  first = bits & 3;
  second = bits >> 2 & 3;
  if (first == second || first == 3 || second == 3)
    return FALSE;

  memcpy (transform->column, (int[]){ first, second, 3 - first - second },
          sizeof transform->column);
  for (int i = 0; i < 3; i++)
    transform->sign[i] = (bits >> (4 + i) & 1) != 0 ? -1 : 1;
  return TRUE;
}

/* A value that makes no sense counts as an overrun, so that a chunk is checked once, at its end. */
static void
read_attributes (AnimInput *input, Node *node)
{
  for (guint32 left = read_int (input); left > 0 && !input->overrun; left--)
    {
      g_autofree char *key = read_string (input);
      g_autofree char *value = read_string (input);

      if (g_str_equal (key, "_hidden"))
        node->hidden = g_str_equal (value, "1");
      else if (g_str_equal (key, "_t"))
        input->overrun |= !parse_translation (g_strstrip (value), &node->transform);
      else if (g_str_equal (key, "_r"))
        input->overrun |= !parse_rotation (value, &node->transform);
    }
}

static void
read_node (Scene *scene, const guint8 *tag, AnimInput *chunk)
{
  Node node = { identity, .layer = -1, .is_shape = memcmp (tag, "nSHP", 4) == 0 };
  gboolean is_transform = memcmp (tag, "nTRN", 4) == 0;
  int id = read_int (chunk);
  guint32 n_children;

  read_attributes (chunk, &node);
  n_children = is_transform ? 1 : read_int (chunk);
  if (node.is_shape)
    n_children = MIN (n_children, 1);
  node.children = anim_input_split (chunk, (guint64) n_children * 4);
  if (is_transform)
    {
      anim_input_take (chunk, 4);
      node.layer = read_int (chunk);
      if (read_int (chunk) > 0)
        read_attributes (chunk, &node);
    }
  g_hash_table_insert (scene->nodes, GINT_TO_POINTER (id), g_memdup2 (&node, sizeof node));
}

static void
read_model (Scene *scene, AnimInput *chunk)
{
  Model model = { .count = read_int (chunk) };

  memcpy (model.size, scene->size, sizeof model.size);
  model.voxels = anim_input_take (chunk, (guint64) model.count * 4);
  for (gsize i = 0; i < (gsize) model.count * 4 && !chunk->overrun; i++)
    chunk->overrun = i % 4 < 3 && model.voxels[i] >= model.size[i % 4];
  g_array_append_val (scene->models, model);
}

static void
read_chunk (Scene *scene, const guint8 *tag, AnimInput *chunk)
{
  if (memcmp (tag, "SIZE", 4) == 0)
    for (int i = 0; i < 3; i++)
      {
        scene->size[i] = read_int (chunk);
        chunk->overrun |= scene->size[i] < 0 || scene->size[i] > MAX_MODEL_SIDE;
      }
  else if (memcmp (tag, "XYZI", 4) == 0)
    read_model (scene, chunk);
  else if (memcmp (tag, "nTRN", 4) == 0 || memcmp (tag, "nGRP", 4) == 0 ||
           memcmp (tag, "nSHP", 4) == 0)
    read_node (scene, tag, chunk);
  else if (memcmp (tag, "LAYR", 4) == 0)
    {
      int id = read_int (chunk);
      Node layer = { 0 };

      read_attributes (chunk, &layer);
      if (layer.hidden)
        g_hash_table_add (scene->hidden_layers, GINT_TO_POINTER (id));
    }
}

static gboolean
read_chunks (Scene *scene, const guint8 *data, gsize size, GError **error)
{
  AnimInput file = { data, size };

  if (size < 4 || memcmp (data, "VOX ", 4) != 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("This is not a MagicaVoxel file"));

  anim_input_take (&file, 8);

  /* A chunk's children follow its content, so reading straight on meets them all. */
  while (file.size > 0)
    {
      const guint8 *tag = file.data;
      guint32 content_size, children_size;
      AnimInput chunk;

      anim_input_take (&file, 4);
      content_size = read_int (&file);
      children_size = read_int (&file);
      chunk = anim_input_split (&file, content_size);
      if (file.overrun || children_size > file.size)
        return anim_fail (error, ANIM_ERROR_INVALID,
                          _ ("The file is cut short, in the chunk at byte %lu"),
                          (gulong) (tag - data));

      read_chunk (scene, tag, &chunk);
      if (chunk.overrun)
        return anim_fail (error, ANIM_ERROR_INVALID, _ ("The %.4s chunk at byte %lu is damaged"),
                          (const char *) tag, (gulong) (tag - data));
      if (memcmp (tag, "MAIN", 4) == 0 && children_size > 0)
        file.size = children_size;
    }
  if (scene->models->len == 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The file has no model in it"));
  return TRUE;
}

static Transform
combine (const Transform *outer, const Transform *inner)
{
  Transform both;

  for (int i = 0; i < 3; i++)
    {
      int row = outer->column[i];

      both.column[i] = inner->column[row];
      both.sign[i] = outer->sign[i] * inner->sign[row];
      both.move[i] = outer->sign[i] * inner->move[row] + outer->move[i];
    }
  return both;
}

static gboolean
place_model (Scene *scene, guint32 index, Transform transform, GError **error)
{
  Placement placement = { NULL, transform };

  if (index >= scene->models->len)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The scene uses model %u, which the file lacks"), index);

  placement.model = &g_array_index (scene->models, Model, index);
  g_array_append_val (scene->placements, placement);
  return TRUE;
}

static gboolean
place_node (Scene *scene,
            int id,
            const Transform *outer,
            int nesting,
            GError **error) /* NOLINT(misc-no-recursion) */
{
  const Node *node = g_hash_table_lookup (scene->nodes, GINT_TO_POINTER (id));
  Transform transform;

  if (node == NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("The scene uses node %d, which the file lacks"),
                      id);
  if (nesting > ANIM_MAX_NESTING)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The scene holds itself, or is nested past the limit of %d deep"),
                      ANIM_MAX_NESTING);
  if (++scene->visits > MAX_NODE_VISITS)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("The scene is past the limit of %d objects"),
                      MAX_NODE_VISITS);
  if (node->hidden || g_hash_table_contains (scene->hidden_layers, GINT_TO_POINTER (node->layer)))
    return TRUE;

  transform = combine (outer, &node->transform);
  for (AnimInput children = node->children; children.size > 0;)
    {
      int child = read_int (&children);

      if (node->is_shape ? !place_model (scene, child, transform, error)
                         : !place_node (scene, child, &transform, nesting + 1, error))
        return FALSE;
    }
  return TRUE;
}

/* A model turns about the corner of its middle voxel, so a flipped voxel lands one lower. */
static AnimVoxel
place_voxel (const Placement *placement, int x, int y, int z)
{
  const Transform *transform = &placement->transform;
  const int voxel[] = { x, y, z };
  int at[3];

  for (int i = 0; i < 3; i++)
    {
      int column = transform->column[i], local = voxel[column] - placement->model->size[column] / 2;

      at[i] = transform->move[i] + (transform->sign[i] > 0 ? local : -local - 1);
    }
  return (AnimVoxel){ at[0], at[2], at[1] };
}

static AnimGrid *
make_grid (const GArray *placements, GError **error)
{
  AnimSpan span = { 0 };
  gint64 n_voxels = 0;

  for (guint i = 0; i < placements->len; i++)
    {
      const Placement *placement = &g_array_index (placements, Placement, i);
      const int *size = placement->model->size;

      if (placement->model->count == 0)
        continue;
      span = anim_span_include (span, place_voxel (placement, 0, 0, 0));
      span =
          anim_span_include (span, place_voxel (placement, size[0] - 1, size[1] - 1, size[2] - 1));
      n_voxels += placement->model->count;
    }
  if (n_voxels > (gint64) ANIM_MAX_VOLUME_CELLS)
    {
      anim_fail (error, ANIM_ERROR_LIMIT, _ ("The scene is past the limit of %d³ voxels"),
                 ANIM_MAX_VOLUME_SIDE);
      return NULL;
    }
  return anim_grid_new (span, error);
}

static gboolean
place_all (Scene *scene, GError **error)
{
  const int *size = g_array_index (scene->models, Model, 0).size;
  Transform at_origin = identity;

  if (g_hash_table_size (scene->nodes) > 0)
    return place_node (scene, 0, &identity, 0, error);

  for (int i = 0; i < 3; i++)
    at_origin.move[i] = size[i] / 2;
  return place_model (scene, 0, at_origin, error);
}

AnimGrid *
anim_vox_decode (const guint8 *data, gsize size, AnimWatcher watcher, GError **error)
{
  g_auto (Scene) scene = {
    g_array_new (FALSE, FALSE, sizeof (Model)),
    g_array_new (FALSE, FALSE, sizeof (Placement)),
    g_hash_table_new_full (NULL, NULL, NULL, g_free),
    g_hash_table_new (NULL, NULL),
  };
  g_autoptr (AnimGrid) grid = NULL;

  if (!read_chunks (&scene, data, size, error) || !place_all (&scene, error))
    return NULL;

  grid = make_grid (scene.placements, error);
  for (guint i = 0; grid != NULL && i < scene.placements->len; i++)
    {
      const Placement *placement = &g_array_index (scene.placements, Placement, i);
      const guint8 *voxel = placement->model->voxels;

      if (!anim_watcher_step (watcher, i, scene.placements->len, error))
        return NULL;
      for (guint32 left = placement->model->count; left > 0; left--, voxel += 4)
        anim_grid_add (grid, place_voxel (placement, voxel[0], voxel[1], voxel[2]));
    }
  return g_steal_pointer (&grid);
}
