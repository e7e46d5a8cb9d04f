/* What a project reads, where nothing that is generated may be written. Links are followed. */

#pragma once

#include "document/anim-snapshot.h"

typedef struct AnimSources AnimSources;

/* The art and palettes of @snapshot, which it borrows. It blocks. */
AnimSources *anim_sources_new (const AnimSnapshot *snapshot);
void anim_sources_free (AnimSources *sources);

void anim_sources_add (AnimSources *sources, const char *path);

/* A sprite's File counts even while it is missing. */
gboolean anim_sources_contain (AnimSources *sources, const char *path);

/* Fails, naming @path, if that is a source. */
gboolean anim_sources_check_file (AnimSources *sources, const char *path, GError **error);

/* The same, and it also fails if a sprite would take a file there for a frame. */
gboolean anim_sources_check (AnimSources *sources, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (AnimSources, anim_sources_free)
