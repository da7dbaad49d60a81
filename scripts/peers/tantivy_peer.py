"""Tantivy with BM25, English stop words and stemming, positions and stored text. The commands are LucenePeer.java's."""
import importlib.metadata
import os
import shutil
import sys
import time

from tantivy import Document, Filter, Index, Occur, Query, SchemaBuilder, SnippetGenerator, TextAnalyzerBuilder, Tokenizer

builder = TextAnalyzerBuilder(Tokenizer.simple()).filter(Filter.remove_long(40)).filter(Filter.lowercase())
analyzer = builder.filter(Filter.stopword("english")).filter(Filter.stemmer("english")).build()
schema = SchemaBuilder().add_text_field("id", stored=True, tokenizer_name="raw")
schema = schema.add_text_field("text", stored=True, tokenizer_name="english").build()


def open_index(directory):
    index = Index(schema, path=directory)
    index.register_tokenizer("english", analyzer)
    return index


def build_index(directory, documents_path, thread_count):
    shutil.rmtree(directory, ignore_errors=True)
    os.makedirs(directory)
    start = time.perf_counter()
    writer = open_index(directory).writer(256_000_000, int(thread_count))
    with open(documents_path, encoding="utf-8", newline="\n") as lines:
        for line in lines:
            document_id, text = line.rstrip("\n").split("\t", 1)
            writer.add_document(Document(id=document_id, text=text))
    writer.commit()
    writer.wait_merging_threads()
    print(time.perf_counter() - start)


def run_query(searcher, text, depth, has_snippets):
    terms = [Query.term_query(schema, "text", term, index_option="freq") for term in analyzer.analyze(text)]
    query = Query.boolean_query([(Occur.Should, term) for term in terms])
    hits = searcher.search(query, depth, count=False).hits
    if has_snippets:
        generator = SnippetGenerator.create(searcher, query, schema, "text")
        for _, address in hits:
            generator.snippet_from_doc(searcher.doc(address)).to_html()


def run_trials(directory):
    searcher = open_index(directory).searcher()
    for line in sys.stdin.buffer:
        depth, snippets, warm_up_seconds, warm_up_count, *queries = line.decode().rstrip("\n").split("\t")
        depth, has_snippets, warm_up_count = int(depth), snippets == "true", int(warm_up_count)
        deadline, count = time.perf_counter() + float(warm_up_seconds), 0
        while time.perf_counter() < deadline:
            run_query(searcher, queries[count % warm_up_count], depth, has_snippets)
            count += 1
        start = time.perf_counter()
        for query in queries[warm_up_count:]:
            run_query(searcher, query, depth, has_snippets)
        print((len(queries) - warm_up_count) / (time.perf_counter() - start))


def print_version():
    print(".".join(importlib.metadata.version("tantivy").split(".")[:2]))


{"index": build_index, "time": run_trials, "version": print_version}[sys.argv[1]](*sys.argv[2:])
