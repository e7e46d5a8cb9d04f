#include "formats/import/anim-inputs.h"

#include "core/anim-text.h"
#include "formats/anim-digest.h"
#include "io/anim-disk.h"

/* A question is one of these letters, and then a path. */
#define CONTENT 'c'
#define FILES 'f'
#define FOLDERS 'd'

typedef struct
{
  GBytes *content;
  GStrv names;
  GError *error;
  char *digest; /* of whichever of those it has, or had */
} Answer;

static void
free_answer (gpointer data)
{
  Answer *answer = data;

  g_clear_pointer (&answer->content, g_bytes_unref);
  g_strfreev (answer->names);
  g_clear_error (&answer->error);
  g_free (answer->digest);
  g_free (answer);
}

static char *
digest_names (GStrv names)
{
  char *joined = g_strjoinv ("/", names);
  g_autoptr (GBytes) bytes = g_bytes_new_take (joined, strlen (joined));

  return anim_digest_format (bytes);
}

static Answer *
look (const char *question)
{
  Answer *answer = g_new0 (Answer, 1);

  if (*question == CONTENT)
    answer->content = anim_disk_read (question + 1, &answer->error);
  else
    answer->names = anim_disk_list (
        question + 1, *question == FILES ? G_FILE_TYPE_REGULAR : G_FILE_TYPE_DIRECTORY,
        &answer->error);

  if (answer->names != NULL)
    qsort (answer->names, g_strv_length (answer->names), sizeof (char *), anim_compare_strings);
  answer->digest = answer->error != NULL   ? g_strdup (answer->error->message)
                   : answer->names != NULL ? digest_names (answer->names)
                                           : anim_digest_format (answer->content);
  return answer;
}

static const Answer *
ask (const AnimFileSource *source, char kind, const char *path, GError **error)
{
  AnimInputs *inputs = (AnimInputs *) source;
  g_autofree char *question = g_strdup_printf ("%c%s", kind, path);
  Answer *known = g_hash_table_lookup (inputs->answers, question), *answer = known;

  if (known == NULL || (known->content == NULL && known->names == NULL && known->error == NULL))
    {
      guint before = anim_disk_count_looks ();

      answer = look (question);
      inputs->n_looks += anim_disk_count_looks () - before;
      inputs->changed |= known != NULL && !g_str_equal (known->digest, answer->digest);
      g_hash_table_insert (inputs->answers, g_steal_pointer (&question), answer);
    }
  if (answer->error != NULL)
    g_propagate_error (error, g_error_copy (answer->error));
  return answer;
}

static GBytes *
read_file (const AnimFileSource *source, const char *path, GError **error)
{
  GBytes *content = ask (source, CONTENT, path, error)->content;

  return content != NULL ? g_bytes_ref (content) : NULL;
}

static GStrv
list_files (const AnimFileSource *source, const char *folder, GError **error)
{
  return g_strdupv (ask (source, FILES, folder, error)->names);
}

static GStrv
list_folders (const AnimFileSource *source, const char *folder, GError **error)
{
  return g_strdupv (ask (source, FOLDERS, folder, error)->names);
}

AnimInputs *
anim_inputs_new (void)
{
  AnimInputs *inputs = g_new0 (AnimInputs, 1);

  inputs->source = (AnimFileSource){ read_file, list_files, list_folders };
  inputs->answers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_answer);
  return inputs;
}

void
anim_inputs_free (AnimInputs *inputs)
{
  g_hash_table_unref (inputs->answers);
  g_free (inputs);
}

GVariant *
anim_inputs_describe (const AnimInputs *inputs)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (ANIM_INPUTS_TYPE));
  GHashTableIter iter;
  gpointer question, answer;

  for (g_hash_table_iter_init (&iter, inputs->answers);
       g_hash_table_iter_next (&iter, &question, &answer);)
    g_variant_builder_add (&list, "(^ay^ay)", question, ((Answer *) answer)->digest);
  return g_variant_builder_end (&list);
}

gboolean
anim_inputs_match (AnimInputs *inputs, GVariant *description)
{
  const char *question, *digest;
  GVariantIter iter;

  for (g_variant_iter_init (&iter, description);
       g_variant_iter_next (&iter, "(^&ay^&ay)", &question, &digest);)
    if (!g_str_equal (ask (&inputs->source, *question, question + 1, NULL)->digest, digest))
      return FALSE;
  return TRUE;
}

void
anim_inputs_drop_contents (AnimInputs *inputs)
{
  GHashTableIter iter;
  gpointer answer;

  for (g_hash_table_iter_init (&iter, inputs->answers);
       g_hash_table_iter_next (&iter, NULL, &answer);)
    g_clear_pointer (&((Answer *) answer)->content, g_bytes_unref);
}
