apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  ports:
    - name: s3
      port: 3900
      targetPort: s3
    - name: web
      port: 3902
      targetPort: web
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/tier: storage
---
apiVersion: v1
kind: Service
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-admin
  namespace: garage
spec:
  ports:
    - name: admin
      port: 3903
      targetPort: admin
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/component: member
    cdk8s-garage.io/serving: "true"
    cdk8s-garage.io/store: garage
  sessionAffinity: ClientIP
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage
  namespace: garage
spec:
  minAvailable: 2
  selector:
    matchExpressions:
      - key: cdk8s-garage.io/uncounted
        operator: DoesNotExist
    matchLabels:
      cdk8s-garage.io/component: member
      cdk8s-garage.io/store: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-0:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-0
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: ef8fbbf28cb0
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-0
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-0
  serviceName: garage-storage-0
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-0
      annotations:
        cdk8s-garage.io/pod-hash: 303be10bc846
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-0-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-1:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: d001adc12f9a
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-1
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-1
  serviceName: garage-storage-1
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-1
      annotations:
        cdk8s-garage.io/pod-hash: 37c539c9f180
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-1-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2-lmdb-rf3
  namespace: garage
data:
  garage.toml: |
    replication_factor = 3
    consistency_mode = "consistent"
    db_engine = "lmdb"
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/data"
    metadata_fsync = true
    data_fsync = true
    metadata_snapshots_dir = "/mnt/data/snapshots"
    metadata_auto_snapshot_interval = "6h"
    rpc_bind_addr = "[::]:3901"
    rpc_public_addr = "garage-storage-2:3901"

    [s3_api]
    api_bind_addr = "[::]:3900"
    s3_region = "garage"

    [s3_web]
    bind_addr = "[::]:3902"
    root_domain = ".garage.garage.svc"

    [admin]
    api_bind_addr = "[::]:3903"
  local.toml: |
    metadata_dir = "/mnt/meta"
    data_dir = "/mnt/meta"
    rpc_bind_addr = "[::]:3901"

    [s3_api]
    s3_region = "garage"
---
apiVersion: v1
kind: Service
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
spec:
  ports:
    - name: rpc
      port: 3901
      targetPort: rpc
  publishNotReadyAddresses: true
  selector:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/workload: garage-storage-2
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    helm.sh/resource-policy: keep
    kustomize.toolkit.fluxcd.io/prune: disabled
    cdk8s-garage.io/workload-hash: cff389b4bcd9
  labels:
    cdk8s-garage.io/store: garage
  name: garage-storage-2
  namespace: garage
spec:
  podManagementPolicy: Parallel
  replicas: 1
  selector:
    matchLabels:
      cdk8s-garage.io/engine: lmdb
      cdk8s-garage.io/replication-factor: "3"
      cdk8s-garage.io/store: garage
      cdk8s-garage.io/workload: garage-storage-2
  serviceName: garage-storage-2
  template:
    metadata:
      labels:
        app.kubernetes.io/component: storage
        app.kubernetes.io/instance: garage
        app.kubernetes.io/name: garage
        cdk8s-garage.io/component: member
        cdk8s-garage.io/engine: lmdb
        cdk8s-garage.io/replication-factor: "3"
        cdk8s-garage.io/serving: "true"
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/tier: storage
        cdk8s-garage.io/workload: garage-storage-2
      annotations:
        cdk8s-garage.io/pod-hash: 0f8cba083ba0
    spec:
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - podAffinityTerm:
                labelSelector:
                  matchLabels:
                    cdk8s-garage.io/component: member
                    cdk8s-garage.io/store: garage
                    cdk8s-garage.io/tier: storage
                topologyKey: kubernetes.io/hostname
              weight: 100
      automountServiceAccountToken: false
      containers:
        - command:
            - /garage
            - server
          env:
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: GARAGE_CONFIG_FILE
              value: /etc/garage/garage.toml
            - name: GARAGE_RPC_SECRET
              valueFrom:
                secretKeyRef:
                  key: rpc-secret
                  name: garage-rpc-secret
            - name: GARAGE_ADMIN_TOKEN
              valueFrom:
                secretKeyRef:
                  key: admin-token
                  name: garage-admin-token
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 6
            periodSeconds: 10
            tcpSocket:
              port: admin
            timeoutSeconds: 5
          name: garage
          ports:
            - containerPort: 3900
              name: s3
            - containerPort: 3901
              name: rpc
            - containerPort: 3902
              name: web
            - containerPort: 3903
              name: admin
          readinessProbe:
            failureThreshold: 10
            httpGet:
              path: /health
              port: admin
            periodSeconds: 1
            timeoutSeconds: 3
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          startupProbe:
            failureThreshold: 21600
            periodSeconds: 1
            tcpSocket:
              port: admin
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /etc/garage
              name: garage-config
              readOnly: true
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
      enableServiceLinks: false
      initContainers:
        - command:
            - node
            - -e
            - "const fs = require('node:fs'); const { dirname } = require('node:path'); const { generateKeyPairSync, randomBytes } = require('node:crypto'); const { meta, dataDirs, snapshotDir, formerSnapshotDirs } = JSON.parse(process.argv[1]); const read = (file) => (fs.existsSync(file) ? fs.readFileSync(file) : Buffer.alloc(0)); const flush = (path) => fs.fsyncSync(fs.openSync(path)); const putInPlace = (from, to) => { flush(from); fs.renameSync(from, to); flush(dirname(to)); }; const write = (file, bytes, mode) => { fs.writeFileSync(file + '.new', bytes, { mode }); putInPlace(file + '.new', file); }; if (read(meta + '/node_key').length === 0) { const { d, x } = generateKeyPairSync('ed25519').privateKey.export({ format: 'jwk' }); write(meta + '/node_key.pub', Buffer.from(x, 'base64url')); write(meta + '/node_key', Buffer.concat([Buffer.from(d, 'base64url'), Buffer.from(x, 'base64url')]), 0o600); } for (const dir of dataDirs) { const isNew = !read(meta + '/data_layout').includes(dir) && read(dir + '/garage-marker').length === 0; if (isNew) write(dir + '/garage-marker', randomBytes(32).toString('hex')); } for (const former of formerSnapshotDirs.filter((dir) => fs.existsSync(dir))) { const incoming = dirname(snapshotDir) + '/incoming-snapshot'; try { for (const name of fs.readdirSync(former).filter((each) => /^\\d{4}-.*Z$/.test(each))) { if (fs.existsSync(snapshotDir + '/' + name)) continue; fs.mkdirSync(snapshotDir, { recursive: true }); fs.rmSync(incoming, { recursive: true, force: true }); fs.cpSync(former + '/' + name, incoming, { recursive: true }); for (const file of fs.readdirSync(incoming, { recursive: true })) flush(incoming + '/' + file); putInPlace(incoming, snapshotDir + '/' + name); fs.rmSync(former + '/' + name, { recursive: true }); } } catch (error) { console.log('the snapshots in ' + former + ' stay there: ' + error.message); if (fs.existsSync(incoming)) fs.rmSync(incoming, { recursive: true }); } }"
            - '{"meta":"/mnt/meta","dataDirs":["/mnt/data"],"snapshotDir":"/mnt/data/snapshots","formerSnapshotDirs":["/mnt/meta/snapshots"]}'
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: prepare-volumes
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /mnt/meta
              name: meta
            - mountPath: /mnt/data
              name: data
        - command:
            - /garage
            - --version
          image: docker.io/dxflrs/garage:v2.5.0
          imagePullPolicy: IfNotPresent
          name: await-endpoint-2
          resources:
            requests:
              cpu: 50m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              cdk8s-garage.io/component: member
              cdk8s-garage.io/store: garage
              cdk8s-garage.io/tier: storage
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
      volumes:
        - configMap:
            name: garage-storage-2-lmdb-rf3
          name: garage-config
  updateStrategy:
    type: OnDelete
  volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: meta
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: data
      spec:
        accessModes:
          - ReadWriteOnce
        resources:
          requests:
            storage: 1Ti
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
rules:
  - apiGroups:
      - ""
    resourceNames:
      - garage-spec
      - garage-spec-0
    resources:
      - configmaps
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-ledger
      - garage-requests-ledger
      - garage-requests-status
      - garage-status
    resources:
      - configmaps
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - coordination.k8s.io
    resourceNames:
      - garage-provisioner
      - garage-requests
    resources:
      - leases
    verbs:
      - get
      - create
      - update
  - apiGroups:
      - ""
    resourceNames:
      - garage-admin-token
      - garage-rpc-secret
    resources:
      - secrets
    verbs:
      - get
      - create
      - patch
  - apiGroups:
      - ""
    resourceNames:
      - garage
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - services
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods
    verbs:
      - get
      - patch
      - delete
  - apiGroups:
      - ""
    resourceNames:
      - garage-storage-0-0
      - garage-storage-1-0
      - garage-storage-2-0
    resources:
      - pods/eviction
    verbs:
      - create
  - apiGroups:
      - apps
    resourceNames:
      - garage-storage-0
      - garage-storage-1
      - garage-storage-2
    resources:
      - statefulsets
    verbs:
      - get
  - apiGroups:
      - ""
    resourceNames:
      - data-garage-storage-0-0
      - data-garage-storage-1-0
      - data-garage-storage-2-0
      - meta-garage-storage-0-0
      - meta-garage-storage-1-0
      - meta-garage-storage-2-0
    resources:
      - persistentvolumeclaims
    verbs:
      - get
  - apiGroups:
      - batch
    resources:
      - jobs
    verbs:
      - list
      - delete
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: garage-provisioner
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
data:
  provisioner.mjs: import{createRequire}from"node:module";import{compileFunction}from"node:vm";import{brotliDecompressSync}from"node:zlib";const run=(text)=>compileFunction(String(brotliDecompressSync(Buffer.from(text,"base64"))),["require"],{filename:"provisioner.js"})(createRequire(import.meta.url));run("W6QQOBtRI/MAANQ6l1CguqXHqZsMeNgptencK/QGc1MZC+rXncjhXq+1zXcCVO/HjSFCO2rOWr6xZK4Ik2KOhHydi3OGnHKlwrE/gy0/ZOh8shvdK2ceOuT45NxTVC+M5stFpVY2pIY9+uP+bD8xdiQEIWFKslGjcS7uXeou8kGVc3PAt9Pl2dj3g/0dAcPBa4Axrm8AQpJY0rq0IU5ZJDXELR7xii/+8Hxmy+5cTi/KLBYj7FlWk32nZyWaWJjfoGAwZcldcXV9/9+m+fvZrK4IiSUbrlIqk0ld5pe2+pJccdEU7IMw/Pxn5q+fs69vNw07Jt3xhaxmc8EGFq5xM+FF17AWHsNCGrd++br/+vodMYxNoXIxIa1Kx2diZrM30ER3XbBYJD/2lt3Qm/6wql0F9B10iDwvRAdUBYAraQ760k8zRxK1ji3ikU/g+ogAc+FyklpTNT7P71saw/9X2rvVVjaxJzmIGLasYOlS4Tv+F/pRGh3R6ven5OD3plqdR5eT6zsVR48iQVoaNVowOiRPiJ601QGQ5IBni9SKlN27ZVK037N+JQ1+iyiKCrY1pScYkhisWm1Wynahdqo6bDMDJLmovSdCnfoe3AmLX0v1T9dNOhNMPEnXDcEiM0YlLHLXvHN+O/4u+DLxXdUeKaqnpzdQk0dLOj9WO3P+JvjZm2b/+fkqKNk1G2nRWDlnC4Hm8DhjZHxce3kJi2KRjKDuIrdeSSQH4WXT6vXt0gtqgdkQ8WWb3eydkJmpc1tqRN8KiVNLDuMOxPPVIn711sp/fr6ey4cqcaqIkO+UN2obmENcYulmr96yJbcSRtFaRJDCYUVM2f9/30r7ZnQB+EopwxwtrDHcMSzEOXvfTcSLF0FmRGQ2MzKzFlFVqCFUrw8CZAuy+55zXyRCJLAyo4DuqgT5P4Av0T0CQCuyR6gvFcfzv7DG/GO40jGVcLzxv/f9yr7URDFUU6ZpqGo+hFBxBKX87L3OasQj/jvD3cMsIzzTrIAEmhQxq2Zsr73Puf7efS+inETiR0Qm0AWgmtWvpkQbIjFxBKkVva31EfVADaPq+F/LWhVqLw55CIpCoVzfqZWW393TVd0TLsTZJc0SdxXZvkf8TUgKHEKeEBKtsfilP4uLkDhfunR5N1l6VyhxW2bntwaqaIyRF1DQgAVGjFSt1rLCGpRwGMP04X4euw7TRJ9117SrtIExxnzmCUnTux/T/++Y9u7XlF2BYYChiFijKDnGen3apG3SzbnbpzAgIHLMBWr+OkxTb6+29iatAYx5AwYMSd09hlo76cr9NAOQpbZo71axtDBt0uTyAje2/ociZe81lv1XJjPzskaTqi80zdVwiwrJ+iVT+ytpP07imTOorFZCpYF5y98f+lYvu5lJaXf7bUxrBhchiWyiP/8o40Nb4O6TxCO24zEVS9brNuytr9KT7ulNJknVPh/cBswphIQ/hIy/B1SrFh74sUvEAv/rTQEh3YdYZbOCbfFyguaMgMOT8lwgTms37Uq6ghFlFFIBfc3e9vbiTawBSTb4pKpnPX9Er3a9ZWPI1QFqe6P2Qevv6ksDo57lCvT5QUBUKc2fKIjoG3Dqr/7iLwKrvToH2ALPaDCSMSJ8aZZRzmDy63MgkzNbf6f5n7C+t9V17c9Vsbqux/N8qBfQD0BJivmaWqkYDS24778V7fPl0Cp3bolz+3W5Dv0AwtHdSchrTX111E8UjNPyMzK20ii2TGkp3nzpCC2lGYgleMoNrvUyFLara+bB3LzMWEfC/F2N/t3obOw8/UiqAHfH5lY24PrWjWCzXWAwmh2L57mO7ty16C/WN4irsvNf45S82WqW/8y58drsBW9yUwOWeF4OKmUbZ9No7ATSec+dDXajtH5GRqye0V+7seb79+j49K4lCObv4Si/geUdxCKB+s/E+vsIOLHxdeaky60svhu2UyviyZYD9quLEVQV7uYAaX4PUZRR1O1iNmjVmOs0Fc7XIYhFi8w2bZwP/Ahbhe0HqQTgrJK/ro87iQs8VbmnKsufyoq55LCXxRb/TSlC1exFbbP2iP8JZFM28ZP5Ue5PFlldSRydiXMNLz9ezggBC8vnKuby+0ZJ0HVyIhI2oioSLEb5GyoyHsZoZFWwsQkdWj0aAI9mRhAZHUbY5I3i74XqJ1Xul0U3S/755y3aMF/p3oCeebtOkCWNb1PWWzP4lqYz5exHB3a6SpQx/3ddc9vYMyeoqQLYuD+xXt5ca1qhUy6ST856LWQW2d+gwroFqGRuryOglj+1Vae/byh13r/RuNpB5H1QCfQ+cQEM5a3VwfkhkpgnPy7/vNHxjKY/eqeCW0vNf2enfbQCt+nn3Lv+Tlx3ZJ65B0LwpDwiQo8aFCaMTIISEfNEd8LJJY7gtFNNfjrG/WuoHEBiQ7RBty4TXcIMZ9vB72fq52zd4EMRBTeBiuTR3wCLD+a6bVqEKyLeLCNwpPjnLkthLoQhFqf+YXjzkbuqaJ3zTwBNSqzsTl2zwsHM6WAkU7bzn8X84D+i4LeOJhqsV4/jXXVmPD5s1PZtPCWyNo/8W8gFlnB+r6Z2ZlQlL18AaZ9iTDMbnZ/OwvmALHR++htgreyTeN6krJMZVDPrvpZloF26HkH3szx5jNQUJHEppi90sZ+xy4gppqMdK7NqPZe6vpebDFGiTcJRAHjhHts8IAnR8xqrpvhxQpyiK3Qzsn6gwT4sLHAdO7RlB28O9WCbXI4JmeWVuzKbMUFRDlUTrzIqqss+czDIaToHe0ykYpe7aPtC456NcRTmynJES4h/CQ0vZSlAc/ED63Jxx+ulF/6tbLEMukvEMa8jQq9yNS85UkifN0uBT6mCa9vMJg2lTgF3W/OVg/LCmsCJMiM0ztK51NvXkkCbfoCtvTj7bJdyWHOsPbDGEXyjvKi8hf86iHiSaoa3RJ+jXjxv0b6MDNM35dbbqb7Q/nLdqxImWXyHF64zvmY+7XyrGUV3+ZfWsMPRfSQpZ7ioeFR7PtZ6BC54+dJ/bs/NDeN4Ip/TO8tDS/WKBMIynmXQmOWxYMnZg4KP3Dh/WYb0fHf0+R9wNaSfq30bC5ALeKbwoPUFy42cVB2O2VgMy/SwRbKX4yyvh+ZQ4nMiUDh3iEniRWli7qAhf/I/BxbMneP3BLQH8XCyeDcSPwReUKstQZ7Yt61Na6Jijv+6RzruummebztylYVQu4i8utUFFV753ivYUhYaEIxFImrtm6u0BNA8tJFhUbjil7WSuYU0Jpm+iS+BpU1y/2nS2MXu4ixO869VmCBIyi2AoFw8p4CgAbq1Dn55bqPkmoPQ2kyozleBaBWR4FXayTyY1wPU3VBiv7aGiNWfZ0LDEMTFcT1KGS/bPlU9f2Y1SYebQe58lGUofOHIv+wzfZEt3nlM5lmA/3EOnvyPVJvKhJ6ntYwF1rRrlXmnJ0mz6zKHWznuwB9haM1/8iElwqNIj39KjTdFI3yG0eRMTaEYDWu/AkKTW+txdOSZKcRQqjIpzqPJKK3geALIpAcZKWbCrMXPwdgc2aPskoCAfhWnNQQJm1cIkKoF/yzxQL14PBuPJOR7Eq6GkiFa+pcAhqHGllL31p0uChScqGmDa6WqIxKwzecfeTafZSQX3GcACE24Wk7RJE8PeOYJ6jVUErNf0qXpzy9AwGWm3g7c3UIwfKeYrjr/d2eA7hlBWM+idykKZDQSG/86qzadcw/sugLnsmaUPI8zJNr1vYVFcixjGoV8BKA+rCPDjFcWvA/6G1ZBij2eKV25qUxJ0ijZjT9b/hqkiqvWUz8H/qfQFGx/NexteJ806mgJqUCuoA3U2KEhuEw6fjnK+CZS4BB/Wnoc9Kt965ejbutS6BvPSUlfVffst3I0KbJzuO6nftu3aoL7b7Y4ToxZXXRFXQZD71OUdlCtjkzX8KkgbKaGupa5rh9sLgdjRUZ66tNW965ZLI4oRuGo9//ZBcVDbLo+MwH5htk1F98eF8c1FAB2abe+/9v8esb05OvUsKIl89N6q7u69z5VZfvbucnZtlE3eV/3fadA3ivOezuf4+iF8QWmc3152ReeOjmJpdVwOwKjE7Mk58rEYosfOC0+wGKyF2MgLgRga6PRZUWq7JvNhxc6GA77Q3AkrxroKxJMIcSzq97u0ETXvjf2+d3HGthBhRXm0b3ymOwFfdOjqweaz8phkupd5Xv+FSFqjt4A8NcQOxR7zDaWxlX8j76TI8G/4sZpX77r3QDskxH1nZrx/lPM3+E9aiqR6hdJ1qSjCHeMUNkpAj+IzrA9JXcxKPOk8rONtKj6ohNYQ+ejZ+I1hIk9tmgJOU4EfrcQ3gqs09LolVYSixUrBEV46tpzfnzEGsbYaApAO4kq91FYKndy8KsjbsbLESOj1Wb2u0/t+43QtByxq6BmKoQUFgBbvHcX4fYRO5PPLn/8ZfjyzQeNnm0Q+7nMRpMMFycdkVttmEtbGDBZThjqc8wy4sNeSU3BQVcAxkiEE2v/2yoKLZ89w4vhI6aeqX2l+1PLhdljsJ7HQR4OksRo99Gl3LnNNmOGBzexvxqdDqHZBw3V1cOQuplsj6DsNQy/M3YQFemic/qb/818Bjv0EejGlBZj5uQgWnZBTMh+2jVKjY4xllQDVRfVMZtu1gz+umKexuV+mF71eCwVAm/TEhYyWN9re20FrK2+TkNt8iW0UsMj54KxrT1MXZPWYcWIsdD3TQy6h62KCXBDRvALHOfTspBUebFdoOxRy5OoX3YYDXsaJDl3dL/95qMGux/dP01lWjDGBtUIJ+tfeZf1mVHn2gMr8vAXH4F9AP/b8gBYmGSMGfFypcvd4P8882Rxd4wvDm9grxmjamxTT9JDDyap3y5vg/I1R5ESpu1zpwYymB0O4fgtcSVKL1esBLNJVZcLab9AmZzm08fJ+Xgb89UPL+8x/N6GgWSXlLup/MTDPuWz2tUFMbB/nx7/NO33p3rCtq4GHatEOhxZy10FNbM1L6GjQ/y/prMdpLShfhI4814ltyK8TUgX0VEwfElGxqV+y4pwekbZJEXw4sOptWnaEFtFjNSWZvVzq38BvNzK07KaWLeQZ1vrHKIq8XUA2zG498VvdPyi6N8XCS4AsiI4iDhsEZRFfuXQlhgRQbP8iLLXn85wG9KPYLg52vZwbgpOjdIlCLFBFF32GIbc1fvCk5j/1PZOygL80YAEYRDGI7/mcN7f9/WwwAd1VrcmyOGFicx+/O5tqN+nRTE2hDrohmHS692EaOm8a9jXkzbbPZFJpEOhtH5SD3QNS+UBDvXs41rUT0ltH7yJ2cbat8yxwrDJRQNOm/rC+17gcjUcaedalUBV4Dwk00/vwK1HFQzCHDIOs5bRt8NkVuWvbwvi+/bSvKz28Hx+tqb9SawgHf3dbHPWAvJvFl9bC2fLjAalsTUq+lB9Tkr0E0UPz6LFreaZvvKD5JfQHs0r1eWagY7R+eU5qAzjrDC1dbJg0VfBgGiigpLam5eHJB7McJ+xlOZpe1Tt+U8rdj9fAZ/FS2dL0whR2x0p65+0jGbGMuG4S/+wnLh+15eEsYH1f7f9WIZXT1+/q+d1f4JUjK+67ModUj1Ub/5UJeXjvVJqablQqUOEqPMkHN/VW6Poq8/NsRgBx1+XHa9yaeYAYsv/8H4H42/72IgqQJ4qtcS0KhaocHnmj25gy8WXYBLxDFaOEL81UF5mmadw2/zRs7UunPFVsvZ/8wepZIW1JykVQf4n2bM7Ry62Xv26WNjxyifvfm8mZW9OI3BfUKb55BHZjunb3bsidPdY+IPD0z6KSQwEd2yGWj0s8PATl1N/skRekX7aI1+eoedt95kpSarPOfSdkvBzJHW7cwLc6bQ4/elliFI3RSYyzEc6tX8n6fIypY0qp6D5XEqMgpCtqniPK0Dc08T1X4iPTYr1zot9pspWWn7dRYo15Wb6GlU9+nWqAg0o3I0mEPrajp/xV3qm7Rzfct6C1NqITzPcr4KN6FrHuumw2/H8R/3kECPhCwg3nm/xs2t0E7APQjbRtvWHgocT0vicPEWUjT9Xf3YfP81vLwa+/8xZEolprNwdwpnhqCGnxPvG59HqAsCWqwI8pq1RIhWQmLh2rvOr6p+z1ZRpZzKgqlWTP9NWdo0LnZIEjJgRjMS1/G9ae/oeXbf1UuDQ4YafM34HARhZZ214tdYBbAyKANZku2U1AxVN2h6o0e5n8QWUQmE+9wC/A4JOOSVMfFYeTcpnmRjcNj0QGDfCM/W3ooP3E3unIM/X3W42mhTzSy7ndImd/s4jLlmWW2yD9tYLFwZ9zsE0i3pDR1qCzHpYtJpJBli4hJLgjG8SCLJmzxf3RTcHQTQvPSwzcvwVxPnf8VYqyvFHxTW3hlkzGmSezrw4sFXsi6fS03I/g/X88MGE5NNxGaKZZ3UrhPQvndPZoXeSEcqMfUnBh6098sKMI3s2M9Z8coCrkOkRIY9gjieLsXm6NiyyWN+ZB/q3qyS4W3bBF0MIFQHoJZarUm48OnzwqZ/fZ6mshDxde2fbsx078jQirVSxXnUTsYg1ks8YIwQRdqLawoLrbsQon18B2OvHfP18pI94tAM5t4fu68GubemUBu3kS1YsgrZNmRmWGbwGcDPTaSguMxnO89SDGAAFxwNimyGjutYe37zaaJMntIiTj22KIBhEbE2TJUMCOOlDHs/Hz4ve8vJMEtVni4Plr/8MTz6OwOBZVPgGZaNLGWJHZTjiK2+HKi0jTKfYD/ZcMx4I4pr3zPsQt2fZsTQ9zDK+y3QNHFk0SSGx/tnFmdyHb2J5yat6C1Qv03YNNUPtPc3y/EWTrBKeZXhvpLrkw7tGM73fPckO8B/Q7wJJwiKyOLZPPWut/k7z91bwATr9QazFHtGn98Iw+DBr/QiY/DN3ivaIjQCJku6R8IMP6WmD9yDeY8A820Lv9SC30KycNzVb0XhcDB37j6Nwn58v77fFAeun70/V5+res5tj7ssF1eN0UmQPT9+HijQkKljDJQ4bvbwVZQCflt4c+Xz95bbcD7MOfX43s5V4z2qFUFi00Q9CBezIcGpnkRHhDblE8LM8xgRLfIcWX8AL9WV3wmMAVmSSxXKBiob/2WX5tg9tE0RdVqW/vOv9nvErC6ATiKawIlhatv7LXkcTS7j4r7fcHCvHSQZhQ+6VQ48BOBaA086kemRuuerj/IheO3OVw9HVPf+gaDxxsfs9fV3AU0oxzK9rEMqTC194QGVIPNBjWz9sv1xp+wSe8+Pe1u4GqwE+rrUsJwCOl/7OgLDxsX9AKiiMRNKLWvnrMz/8X4U6CIEz/vOxvQZmFett+oSmwG7fi/6EANpL+S4q60LqW3T/Tm5F2umveo+rzUT1UbVrnC48IBL/4uNsZU98lzYEz81s04jBrOyYatSNO3YrHNHEZ7kL14+sHtBQE7OcqbAN3ONHjEaeyLPxp5rtrZ6gLuVYPQddexnOcpsTbpWw3VW03JPvlY0sBOXTyVE/gObckGa0nZ995rokVLbMt0+21+BySoKNLPYZ8XJXZZoGjFLjkLSWjr3xVsmySaJrXXNimXupqVill4oQP/UvXzsWq9tjVMpSCsAaEXUf5v8H/L2hm20jXJm39D2ghEC69akUywYDroCk30BQVtWRdJACvRj6BGACB8s1T/6WiWyK0yvAzBC0F4vZDbw8HmBX/ojzcYJqrA+lrNfhucKC1HuTxi774PQmQwGM6G9kWhyXb2zjqjiZ2nvG+iYpm2S3HdzGMTX8prS9RHKJFu3bJfMERESYJ3sXNG2zvLXBuWj41qrqOam1Fc8whsUxJLOXAcj+bIBV+9GLG9NlFqkEt7d0BZ2yiz/MrkcPIsMD7hauEaQZQAPB9+u6EktksZrj3EH+m6Rhh6dhCtvvpbBQgmg4i5zftjui+KBcL9D/4HBzXmjL+XrbBnD5Izs6W7t5NUU+zzJX6zH/XQZh+6fHaNqsxOX17e8WCfZo7LrRMKeLyKez0Q3XYqc80cYzgNY9sys2SWuthelbmVJzkl+QxObmy4RWCsX9Wi0nhkSgKRoGQXS7pVxm5/DN7bnVKj178iFUXEB71uwJZx6GAUeGqdFF5UD1Msw3bJdMHzRqPCIlM4nUrZUvXlKB5Bzb1c4F+7oiORGb6/cmD1xRvkWTb9MPhTZHkDIU0w7K85vGrS1z+u0Rur8odH0ndRIM3N9FRqDaUq5l8imBQCLHFOi+5sm37xP23b86xm5fbbfzJjBYYUQnGWrN4mHrpwT1lo0THaxQFp1nViSHCsC3J4FaOdI2bV5IQvW6K4odYqn+MJ2Zq5rWIK0yqZpe5abCqOQ1T5eXN4sssBEW16wXAVpsQYNfQZWVwPHn9ic8xK0tXGxy3v8ENRO3cDAmuNPezvrrmDjNBEGDZ5VLY/LzWTdh9R41uBeRej+8GbzUPJbgawn9zzuaJMuEmAXnWUra//TznDGOpycmao3b3peI3tI7TDp1ohmXFRCPhY67TSmZ8QxjWZWT0k9nfHvStO2CMMcmEcqZ1OwQU/mvBysjvC+DMbwNZyUQ530eqbMM/Bp93mNilFHIz7F5NBtTGgnBhZzJ0mrEBqdiMkSYy+Qa/la6H2hYlTnSnxxLHELwjBzi9s4v7asnfjn/a99E7AXQ7lN0f548fW9PsdzC1gZ9UffDYtS8gaRIm+sWaFms4IeyOG5F24Ozf1w0bb/C/qSEDtNcYsbI3lqHwLcrhbKVT7/b/WlrHjbtXzOH1Z5OwNFWEvrpF/2f/p2vTvzN1L8V7W/Rz9nq133tFp3/zxj7F2ZbtX+1erAXivQLq0NNuv8aZ3x+dKZL0NxVYN+OX60/jnAQClKavl1RQS0eTvNMBJBH4Gsg8CPYqcCqlsIynU0qWB1WAJtTDmpvMlLzVU4qzb6G2SZI5vS2vSBspimB+O8SXTIyPa6WMUDJv0VNEBKT8f79cHRexbVMTvw8iBLlHp9vc6U3tC1/F9HxuhBjWYZW7nuXKYFrCIiAKZwUCjJ+sCwIzmArKy+LjcUa6717cKosYcLWmsEaz6LHL3t0rB5ryU7iFfnq7RXxXc3I5T6z26v32+3i72ek4uG8ClLTZqsAAjz3DU3rpA+0xt4/duW2+DLfjkMCoW+ZCzfb3/96tCb/VoERSZUqbyRLgRC46RYH6tl16cbYxLk1HT2+8sIgHi3Nq4ievCDHu/F/uEYjGq0Qq5sKXGuD88loRbNYtVY0X4R+iHnZpd/pRD6D2Ti1Dd3pdTGVF091nhYp7n+OsQi5equ0bVe66dxodTGneLbN72DDTrOoly3iiETn0bjkNYM0DoFp6TxbYJduJ8jEW4X5Rg0DOH26g2U8VO/Cgj9wCH3y0cHjcZwRixsHrR0ClbbjcX9/VZTmLCWPXkRUK8QK52+EX18XFHGoaVfQtcxaO9XwxMF9vJeOsSafT+I7H28yUeBPWtUsv+5u0ILd/oB8W9R93QNuo4z9C4WtbRhus3T5rpaAaXIRC1OLPuqljsqLRWJmCqD9b1iMtVaUNyv+hfmFIB5w84T0X1OijQVDW1SxyBpEPA6TM2HHK+678opdG1FTPI4dGd+pVgD798GEgarjQxAx9eHPnX1Do6wiYEsNgkpCyNFfNLIOqxt9KKbl8jRRzjf+SnBdVYufVmBgw26GLQTF3tWeMv7yuAX50PZ7xbF3Oh85HY9shDv9qnfHXog3nrKTdZHakRPyj0ug2qSjbYFyvh+3Kznq4/sNjG5ch4tkWN5VJzfbPGl37SjdPkGA3lDf1N9IsaMlaa7Z2t06E7lhlPlGLu15dmA/jQTl0RI7fVguv84fXy7dm8Yz5zPnL/Qz/IJYZafuUT11Hv3jNP0VK+nBTuPHk4Oersp2nj8sTz/z5F95IZWjy3f25lcfTqdXK3f62avwbL/VT1eybbTV/2bdzeGj+1dHJnKx6+pnx/kpqvJDffYZxlVUwfH/eYdXUs4n7//bvqhhZq7YvTFPue0ZeycHubI7WMeXGjc/Ntd/UrvxTWtrwz3frbShTv0bT/HtlU/RYdzC191hKH/mPPPnUMT+MXT9SHduaaz8c2MMFh+K7BsbsOtO52J7LLnlflvlQEg/Pk2x/8RH03xF5Y+7u0J/WdX95bBZmHxT9ra964dJ4cmRBFGHI93kuegwnE0EdqycGpa4eX7fwnKEx5CbPXtrvpeez4OI+eRPdLXD8PTDYMvX9mu20PiPt2raBC9cAvwR0LexzQ14h8McdTV//v50pqPFUmrOcrJ5onEKHt1pn3/StCjsesY/bb9rv/w+VcjGkZoY5P76iB7imu7Kj2t2igMy1fzaWdpoA+bXCT6q2QEWxqBoP9gLnmnddYL404DX1ve1WefkPIy4/Z9gH4WHW3X9j/ku9w6xE868hz/EeYwNoA+w4HvV1LDWplrPbnG9ZYFPTY8s3BI2pp1D/6hBxlZW9xPY3H5E90vJsT7timAuqzVhLck14e9B+DZ/GmbzIP335sfvapCVvb9dQmptW1RmkFvGZ5o73PIV1PXdjJ3Dgy7MRx+Fj7MxZTQXv+OgpQxH8s909Iu+3KdDYtAjihVoCLqWpYf0Fnfu+Bx5G7CPWdVW7kMuFyxw/H8na7/Eonr0xlGfb55x/n0H7PL25E5KcwsnGeXbuw6a58uduRDOxlbeAe156ANaqae6ZCL6v0QwaP/jff7GbSsg+F7nqLPR1RS/pX5RpvkgCFhgk5MYgtW86ymiMdPnyV2MXSy1mQ2MP7m7XFU4RK50okyIkrtJq+Rszs2/LQ/0YPcFqY5BpfTeg9I+e4WeXl5bhZ5pf7r0I2Dg1Y/gvVI/Ys5RZigQZW7l1jjkaNIg88nl5z53dYzsrkjSNaiU/ntQ+s7OIU0q2zukJXEIeEb2ruESw/1aHbkd11Sua/onYiQThWS2yAtNtYboxaQjmbiE53UqpQtAWq63RFIp9kAWMNqU1+S2lqc7dgZpbFnh0rFC9jSMFD297rU9sx5MrwXT68F0GyKZNk1dcMuMU9pk7snbENR0/UaqQb2ZlE9iYI5XZVBC1q+c4zqUd0ekWmcPi3TL4Q39HRbjTnRepY/CwV9lBsTHnOtRO31Ug7akO5IynzmKOVf3sHFoMUBn6uMPUvfMtu22qCfi6a4rhVHGZZl6H0NQM/gCSZ47/T93+qh6jz3w3ks9KnwMk6q4IG21YRH8yP7Z7UzeAJ/3JPsX9edGO75UedXyK0q3vqQpO3bX/0S/gOwyoJwzgg5sgl2J5b78+LnmUpy00SNNPOnenxkaVi98+1QNlrnJx1fQ2ccTu7qunAvYHdSTjJPYOo0TpygkoP5ZDI9L+6HWR+efutDSIKMMSxDkRrqLLpmC73hYQslcQLqEl1054xN8dnmc3evYP4IvZSb/UNJGNXzCaVrIy9MVOVgk5tlu3jgGeSIfmnukVNA7XWTC3uUISeXO7pew0GP2DedZoUcW33HamicuOz/yDz7SWhN/dm5ZUZlrI6n4wGQ6BcVHfz6iSwG4y5ZFVPb0l5jPVCwHBlFx1J+OccZHvVQ6cCvC5O66dZVKRR+elKHXW0WqsYpiamMUFRAdKcqo6ydFmbzXpRTizxSfa1b0aH4pKkZapyiL35lSE/2RvMKfnUMoSmchPHWecVZUCKSo6BFFxcZgM8qFCsEdHR/0CFyjUiDNQUo/SevSPc2BzMqrqlgLrD3GcaJCPu2djn/q6z7OxIly1h2SEjCvmL9PSR9JHiUHzTL47Onu/ztvsLsggolrk6JcuZ4V3uf+ATE+SVxuJsXLjtuydDkR1qDweSBXpYti7WGcE1SBErZIwXNGrSVdCo/BihLbJKN7wCJ7k5mYnST6hqPOZuFJtLT7w2MNCpZwmokvDV4pbXbRhF6LEFnonrukS6CBEkNPR8WQKU7b3bIXlfn+zN77WmcTkjtm0WV8FGv3+FKuFBVnGKmJxj81cWxw0qhP9c02q0IXIRa+CKbIRRgp6XkE2Wbfe+7XM+UwTVb0aqKiV2MUPZpR0Ws2oBhD9CUh2SVOe0bX7d7zuwUWuxufVlE1YdDOoaJ0NGOw3HPKiP5sKsU35VSTFviJ7vSS6cukP2KPCQaUUqcMSLpJf8CiT7kEEJxa7qkUnLIMZ3pNUKz2hl02XAVKesfHRKs/m1lNRHeVJQHJrj03/rBQdNiVYAOljD0NeSRkS85sHaI0YFNf1gYKPgYO1oCivwNFV2qry3J33C2OSeFkTwjZ+mu+thNdN9bpY3jHUAUQAyqkYxB1nQlFl12r89kqK7X/3Pfc7hvK67hs66IBJUS7R06yUI1HRUWYbez46ce1NupzxExfC1pi22JFJpSNYCK7suouxdk9Z3UKafXHS9OefqlpFWQBYjlILYTvxVjWdysuKVn1nHDZ3EN7STKAZuh5h7r5sNrDj5lCNp1JsxTj+np25bCuAL3NEVH5My8JcQKB3195UOnlJI+HFfr4KE1A1ZOjD18jWMn7uyM5uM/7S4qASTPd62/HVEqWAolyWPfv+cU2Er8ZY8261Bs6k4oMpFQe/7eev8ZX/198Kl8B+fv/QQ6/r3Qo5NR4dfk8Mf5inl9cPxG7CHrCf9vkIevQZYi5a/GwbU/6gMm7Joov3W/hHkcjxX7geRmlXHyLz6vl0/Pl/V3CRcvfAsY+9I9Z26hKQX5bZR0JDe1pir13AAiFHDB9JCh0Z+hT7pEMMY4fUKioWAi+bSPr5ZRMtEyBfT+8DS96AkQng+H5P2FItNbe+Wk52gZXPDEoxoqmwI//e3K6v5ff2iW1L8aASlh5eHClHHN8hSEwht1sM7+A9s/WY6wZIoPooNN4ezRgn3aXKMoqvKQgwEY1SbHahIFPia+x+bazSrkm5lXbfHtg/pkkoNu4vzhNee7Hux4oU/z0TRFM/MwESLoBiazu2jdv0dJYt6iPn29g+i5IzQRRfhcWB1d2VNjuQhv68Bw8hxo8knrilID5gdAn4cqyuzJMNwduTM6nBKzNWsAGe+iKQJmSX02PvmTXyyA2UedOOymNcAP7lxxrdy/zyvkyS4N522onhPFBXk6ZJfwAXynt/XD+MvdEwaOydX9UXJm89QvcsDEqSJqI7Gb4eduI+tzMW0R9AvWBAkldzprp5EpfGumiTZTHIMX7wM9PPMswdiHLgc2E0NkvpgZ6Olt2fc6NzQFQm6Jobehxvjd+yRNrxv7KM9oGn6z9ZTZaB+rizx8WbD03by1qGcFHvlX+zU9TtWkgxaMbZNZGg9OGtZmDVNoDp9Sd6+8KwxnZKagiVWo72WUeEEUsUNFlOjlSYxkzxMtNru0I01ObTopGD8EpWjclIGvyHWQCrZPwi9iI4WtEVv56a4ovF8zTgXX3reEHStPUxSXaX+uUkY5L/pLf50HC0t2vrP0OFZ0xEhQw3PHS/nXpF4iUYtGgNQDXJ7BG4uzrHoDOE3fqtQ2vezpU+bs0bmruHL6wAcaRB3Cbcxu3hpi2g/miJLw/3dmBZYnx/0w6zlo2V5sXPF542ri5ala6d5gYKTMJwOj8UyaKByWIwDi7Z+/YB5QWkoOAzs4zwCIrdply/dfD759uEP7aBAvT3MUlUMA+5OWVTspEBW2GY1dG/aKfwPSVlStaXnFiY103zmyE4YI54Eh2l9rz8y8Lsppv+O3fjIbc01e8CymULontLe7eBZF0bQaMBbC+pp+uBfNkXt71aWXrfDmb67j9ZZ5oJN/FkHLzFeP5UJ61zqge6Ucj9QczF4m5cZ/y/U3abQJTYybs4ZrmfIbGPf92AWQkhUeElrLe3a+W5jE/5NkN2cOUcLFDqfdwmgQkvBmdcREuXt5Rgi3CG6/ejldxXwIO79oNhnbgNu7YDywOxo52dX/dI5hxSQHODqTkpaQV+H8lL/P/73Uyv72XGUf/2BZiMW7rdfO79yxSPqTRP2pOqQydWEdZjVtOhcXAbjb9t4piQA3MxuirfRAPlnlKBL08kkaASKxgJCY2n9xlZU0+tkOM+lUxbnqSffQU84MVlvd1Akcfq325O/2eG0xEew6Ifdk5Dk/+Gxw5r/rnxak2DnSjiSnZdtgoYLXyqrffz8oEKeDOOMqYQjSxlhXN+26Aba38pqdWK3Ylx0cZQwe6SmuHwM8eOHLq8IPKrca0JhWy/e51Wa3HYEVwMeOBVKFc2vaH1apmv8vtaUL+ssD/hfoklR/fnpJ/OCoHznh0OynR+c4ZR8J7VopyLtInHjh9+nEPP7tPxVofRYIL3xN9uYorF3/9tikLZlraE99svCCmvDZcIINk5uv6VXy2HYYxwpzJhbUI8UwyquJ1fDSZZZySSbKT44EEYZqELfhBmQi6A/9aca7WjpTJ8n7UnakUT36N0km6haBK8hPmaevaaw3kANMG9GSUsvlqD25WFqLeYVzYNO8bIPwfd1B1SMC6ReZw1jXDy0u0J8vySn9+k/ZmK2UDVm7nsZUbyendo/u4yl9FCWX0NBv/9zXK/h1U9VvTYyshvgle3SKB/ytgjDG1T9ImtK4m5dr54Bp5Fw4kPS1l0jTvisU3YElwsEcHf1TeaJ/B9caoDx9mXwBZROrNUICvdtfO3rzsjLchTlfaAnKsM9xW8Tt/S1Zz7zw/xDOKRWToukHQWrhuF8UnnIYzYOGqC2eMgtHSTHldx0W+CkBG4VR3dOsBJvOZP8+jNcaYP/7Y2HT5kxMjmuuKY9X5WGYr5+J+ZpsCUlDB2JdhD/XRc52HLU88MsumH3VqzfHS+sVL8nFWNl4Yfu8H+nN9WKKR+u2P9pNbbu+8D0lHPlnePMDXWnF+oFAk3CeR0AxP9qP0wBj029tTLfma1iLjYnnXyoXb51ya3ydxXFzIAX+ue1n/OeOcvnyd7pa9oA8CmBpybDHrJWA/P17xVNaMhF7iimz7KEukaQ2Fl02bv+ELh7v7dy2MxSqG3fY6TSMtvsbiqhdPTzXl0HlJQ+zurLW89GyF6uOeRe6ELO1ujIta7Y74Jt4DWu6RKKW5W+WCz04tDH75fUl4mBQWEwsfHjIt7OpmDNQJiCjsDpx+RGAcsqC5yvgvbMjkp1qpPxly3WSycb7GFFw05Ra9NH10WAyqTf+q+fbXEUchyjcT39Oo/QIwUDI3/zMrpptFrDSGKN5YHa/m/fK3hfnbQL+JJuMg4Jz9+vx5pRvPPzFhjeuCTLpgu9NZhecTAkQYax3c/vAf32JKqaUUzv85dIfbyS1HVKizB+XnFz+wYDmcNLhGryrv46OTo64bbvW5z/vNFSf/ZTA0cE3z4Vj+oBvC34Tq8fi98iwcsOCh0Z9fDRPe8MzvFnb/2s60+d4M/Iuna9Rq5u+a1YMA4MsO+y+E+NAG2HDejKnbLz8xuNdXTHF9r/r2YigzJZOx8phuWB8XoxJ3t5sX1+yRV4j13HR6+f2fydd7ez4katdnZLrm92PCqmw2iwbguZJzCf5QJR06qKx3nq9/w0SR/zCtwhgcOjcx4Ia1odQAwT9kiDwpDhZ+DRKASjywYGL8EMMCQn1YMRjTSNsHr09joW+ODVXHayLP4SWbny9BBOQW4qYAOF9hWytH6HWoBEyPKqKlgCrx7AiRHwrVzTB+maXX70F/Q11MhEVNbhDqTCGneZXv/ZbrPwYrS8VPf/9s5zHTORv7r7wp9bQ5rGNrtuY2ZHDzXAR6LCvowHAzhXAMynL6cTbSMetDfG0VoOc6tst4yiUXan4k33wBDm36lbyXqLZwsg6+v9D5qgshCPeMTnEGAWD4iAPrNdh6A5XJ5sfoVqsJf1nM6VwsqAVZNDv4r8cEiZo660wgn61Av1oNzvLG/1g/yYfRiZdXjwcOwd3Fv0vUaJHjRa9RBOuiyIukZ1r6/22q1/qMfJg/u5op6x/5D+6+Mt7tGkyWcl70gZSwCtN9Nvpu/R4cnzW5Z7d2wJlMuN5tTo8Y4w2uO/ePxyvNnhTpeLTCNHhpLGmW5LMJIUnXeZBeW1Ly8DxFQnpkquAQKbLMew3M46NIkjyQV+8DSS1KgKSK2Y0oLPqmBqtJfB+PceMJqaOCCXGVAjeCLLJzFX4Ml8J7m1nxrfwRr48Hd1pPA7+sslJhlmVEO9dBViDrWaXevkYe/EZ4C11cfHVD0Jira3epAgZI2AYbPIPCvaM2BQPWbMhvHoMIXNkJQWF0P7Y7PwQNR9l/4SsF35aKL1vxKHouAZHtN/q8xJttEN5MRtPXeHntYbDvkZefiBZevGFAH8ZDtJ6QlB08YhhciPOA8N/TXf5OtZxuUDSgPg/5niHm35HtD+gtJbpYeYbbbBozXsaDnlvRL83Uh0IGRa48x84bvKyujwEOnkSowNGq320HnXkfWvI1ANKwpe8TXJlL4Ch+4XmzrmHtFTmKTOa/ymW+fbnCmhw//5Fu4plCbiBxY4PJ9sKzRISdRuHkxnZ1znFhPNaZRMW0g8YbiBgF6/ylg3/CTjpSMGzYLrzuMn899xv4PejtH5AquryGnNrxxd4KDHbUDe86nhD6DL2YhXmO4lndxu0TCt8hnUGcrG8vZ2AX/pKjvBKdHc9lqXPv7pWd9WX2GIJVVSWqUDg8v/MmSooisq7K+atPLAH6Yc/txWqxnfVoOePqaeHp32so+mVdzyoLl4Y6taSGoo4qymBVaegszfVX0VlZT3qNYVkQcuDZMhJcjCmsW6/FsBugpA0rtjq0OtrhtcgtysdBYVdAZZdFZHzJV9vhHBq+vPnpJ3RPV3dDXRCTw176CWK31khIlYvl8eLrlqYe345wGi7zyaw1306pnvKpe8on0WSTZDpadSV9PQbdHNnvcsX1LlDvYh6M7YQetu+LB+ECEcdBTX/Qi5wOALy3GBgPmcet2H4V1d7ZQOvq17GSuoYkZhI+b2WMsTWf1uZzhUrXfgROk7Xg5cfwPXG2Utm3XSmdzxig9HVfah1b74ByArCH1zfuSdx2j4mehB6kVp2EMM8bwL52mJXI+7XzaCWb7cLFjZx3/xb1RGnFgtoSTzmE/ihchVphAI3MLvVNuMeOl8rP/MzPNvfLUc78YxOdAGE/puf7NV+/4Fn3wsGGMSjjSax1ijcKBaGv5T5klwm7bbv+Lnj6GKB+1Iv8NZCr3JYmWaKCXlKUFyqfkYd9+0Il+fx5kiu8mMbjOLTYPLwelcacJfwVk+zTCS7ujORf7AVzz/ewlpS5tggMoHuKkJPYqPnPbu/f4E8+YlTRADBp8GuLGb2ReOSGAMXvh2rcrpzGM8+B63wn6j6fC0TvTaZ5VmAMZJAHaJMLfFjdXY/CxZITVC5JQ/n2G9+dzSSVDM5GWQbYQ82b2J7Wx4mXT976ykwuO7/gUP/xedpI+/6DJUkLhW1InPoscjFpup+f4y8GbBbWze6xmemjZ/14DlDw4DxvqK3LLSPyRxH+VXd88K/C1+0sD/pdT1kkkfZUoze5M79Ax28jqQmrqmvi2VyexATARWstqzhK3TpTYaIhy5C27cQBW+6k8z3leuqYXAWL+m5HBwxPKsMjH/OFkLzTn99w03WjCzMsh9G8I9f99xdTz6hzDHgKv3GiVWaM7/H8t1lhifOwvJk90DNouVnJ/3T8n2XsYf/A1KBhZE/2zTFmbM6ncq/k+/5PNtgfnv0iz1gRiaOdqq8eZfwO/KGo3fCSc650B2qaHXnHeUI5vPYcIfqbB5fYxF2P+X5WmnCM/+RTio5yGhskTkuSkmymqI44k/Ewl1VfacyF9Q3c9U6EvSU6dKHolMNKzeQl8B7T+41IYsCDFY7N+Jh+6SAMZO08V5P5beP/oT/Guxp3eOg+QMXryqjyq1k+HNVn81Xa2qOhePJRfP9tOmoF9e4/53fIv/nnZEv1kDvGi75EdtPK8meK9eLE7nH1jQQ4xHAwg1WrDh+9dMX18Cczxxr/7xYVUSZFyN20mahpu0XyH6modNAkcDcXmnpAt94q6IO87swv4CrqMzlSKGrfrwEPAT7cvEaHeKCbeR3NHxikJ3kUAf/W+sYY50MaSLxas7OHmcUoHNu/za8hwohqCoID/jNZjW9deVoBmi6YMQzK4RKc3Q7C4Bdh68n7n0+68i6fqi23iK9gqBrWNSRogalJufYMJjMRIKc99u3mjsvZ0KH82aNpxcP/97DY6V5TC+CJ0520+YgqHO7CgvkuXTd+1/1cNfYFXOD3XNDX2aZaHpdGO+vIG1whpSgz65oh3Nf3LUfnfKK5q5f5oic1tccW1tKA0+Z0HAnNHwlfdVs8r6n9eTqsEKK+k8F5GbO0wey2VsRe3wfHVDDMgRPGavXOS76z4mwArdOymFFpGKTDj8pkPElQMSNlfW4qe3Q9921Bako9N6Upalvt/ZY/VJ5h5as+vNXDlA366IOwjfoDH21bkv2HvcgxhhaNRDudOZiwWSpqa71afHhqqNRYFeOIF2W8Oq5Xsb6OM3dVepmr8cy7T8cD5xheDHq/+8e5AZseCEUZpu0ELz+yV0+XqcrGU/q/qiJ8x/VGE4Zm7uMC+HOtYt8eyWASSpuZs3/7bL04Gi3mp8z+8ewOPAaELKCXBuWJNW6Ti5YodxrNgexEpvgfHkOCQ579BFDTNRTa6GyYTzUfMK1DHFLizPzRIbj1K816z8/jHuNPhxziF7UtGMk4SRfWsTfxLfzevDOGolb9TT1cE1un3jj2oOeD1HeGlx5T6+LQLuhUEGbFHKYMc+x1T/mWHaomuoR9brl5tegAbke9pGa4TKMpf9xaSna6bbXBbXGmRY6ROxMhJEfwUKMs+48L0J5+5et4Yi6PcI8A/DXbn7Eism1HMY4ysafgvwFLTJf+9DavrOqHOmCPn2trtDLcCXlz/R+cmABWVtb0eq2acPU5L9xi2Pq4r8UoH9QTIZKRKqfSNBKOLB3A26Z0h+FMjKJKaRd2I9hfsGyAws2Tb8jxegD/nGeSiXLdhVKXlvIrMHhwzHFqlKsoMOjDAQsNbEPVUmSKei1cGLRbtZYJtilzljGW4wLmv2noPSi86bYie7xB7LYJay0DIGTvPdlN+CRrVnLW2ZaCO2XpJMgS08ZYqbFwezRhVr+6MJzILQGwqrLh7F66bc8A2wC4852ySP4lFIQVY3VPHAVrDIx3J3yhyEcIMr8xpxzu2je9yk9BKZkCch2YabloDSitHY9TY2AJLxFYS8fCrlFHMukvkDqA57UN+bmcQ7GtFPUvMTynzZnZen56DsLd7ElCfQM+C5ik2zNIrJpo+Puo7OvHQq19A6h89O7/Y9cm86hDJ6yQmPmPZMgDkulXWxsq9uoOGVSRcqypoWwZqiNiqAyO2cvWexu0AQ2b70ANmBwPbCahruigsl6ibSSVSDnyTJJnEMqXqJUorjhqFgEL15IzqT4GmYdvxcU2aA60Qz/PeSfdqbR1C6bDZxgQ85bgzvFWh5/jlYp7yQp98lxBRq4dR5hg3zjjzqMNiqqNQZxt0mAX0EM6Z2zZjiY3b+ewJC7YaYHAdZgqloWLJRM0iiF1YxB6DIKCouTw8l50Uk5rLpPIF65tyMwej9ZRBNoFmYbPIWIpcpmG4zFcakYmIKiJkZsmsrtmbbpBWqFbMaaJNR7jXffdMYBM9TwkCHjfmctCDqX7h3v/Os1F6HGxKhGeBwnbn6w+njAbub5yCQssE1KiUMXdVVawwe3Yy5XeWNeoen5lkPUBm0X78gxqkef3Dp7EaJ/tW+QQcgLZxCOb24KsrUvj6hUOmOnkZUAdnBL7G8XvgQqlIPwcIritbOXH+uLxyZ0uXjwGMk6QOQgC1AcEBzqm4jyqARSKnV1GhHUkxTFmgK92KcRDFWCcU5p/hYS5c7I8LrgpYzBEzwoD/W6tBw3/fb3CQ/gHehvhKAs5jFYhY+rEnh96IkfdriJKT/8Fkp4QlQd3vB2AO9V2U6gOHz7pvCv3XgL6sP7UsvTQ85CUBvtfH8+rqqyLjJ9KMRrGLpC/2GZQz89KsH+riWTAyBuCiUGKbWb89+vuTh5OukkD6GexwT/XekvjNPJpSLLkOSLbh3cXl3YF0s0n4RVJWz288ynoN+RiwYW1U8LKw5rSnQII2Sgng5DM8MvTgsjtflM89pPbqY/8oHtVvvNVtthADodfzy7Jcvvdt2nGE9a+cztv+PKXhq6146ADMSUdGdHUiViF3FLHde5D3TSHi+dV9I1+xh6fX5t6c5ZvrGD9r3Er7Y+PGvyDEXcTM1Z797YfnHl4PvHv3A0KhA3tePT1r3eTAc2X/Yj8TjtNE0ITUO20nwR6K5flb/U/l4fr9L95rf8SSm0DvWNFmFl5eac092Mkm6PN81nddB0p3Prj3EOv/pqZcg//bhWgVkt7w+zhu94HAuD08u8sTDTF5El6T1C5QnIAV9c1QYE5TJAfWzlUUD1uafyDWuYqKAhB7TNmk+Y/lJ35RBTp4/QqpRqO9Zma+ivzFieydGv9mA7eWsKB3UABtdmA/w4WIPhFX6iX8UW33qkGp69//JyXMNUF+/TJHieoe9536l9dFQc1eC6hl3L9U0d5hhY03xe5iPqybm+CHDCu8lTA+BJomA7FvObSjHcGLPThKTdZ3A1dTPvoVzeAcH6Db0N627SoZydA381k5f+NqgvYxICKdzGSWCvyPXX1mFbYD35CHBUFn7TZ/efCoBwjhU3Sv+xSRPZwNbsSVTCHvptOeiKSmvXBuTVFNKToH8U+/lCfjSdVYxXE/yBDKuxy3XYdwo0pKDcyxkKnrRewyy+9o90HyZMLVw7P1v9oyX7SI7rP0/0W0WfcbHsY7Qc3TfjwwTT39e+D3Wd7r7cY9uTtLpC52aIj/p09YrRR9cUBbpM+fRRH9RIumg7me/eIV2rb5KeCFX3t7HJeMnjzp2EoMtA/fs+CpWw6ZBtY0oME0gtF7LlCVH8lcYBchJyutDoku35RY6CDOi2uRENBSjgQOn3mcPQQNRNACXU81F5X4cyZY/pJsxbzBBLqMhBgTuGpL3j3E4gCxcR3r406UKXtQcDrGj0brX2si8nxZ5DuGZxwXljPRVb6pVPz3PmILpg95t4oskeGhFNNKvCTVVZs4Pgyq3D4dAIyXmrbAw8FvUHgOU5+1BkcUAMgp7M5kDKzeanEb3mI+02nH6Yaa9pSA/D8DNcsyUuxMrk4TXwokH01IQ3zhNn3tXo8NQDVknZY6vUMrLWFbSPGcQlxfmX0zzlFq3tK7gwnsu7wousJ5xOgdKjxGTPhKfC/wgqhOuOQK0Csab86aaUyCQjZIs3tfXrZRWLys8uNeN4aJvfL/k2PuLT3rqdFWGakTkoUILgoxXhPRVYIU+gPCHk8w7kngrfM7C0zBVNpCDd6DrfjNegaUepcbEU5nik9XQt52KrwBWj40VwvtgPy2EH4oTNOJRbhOzHPk+aP/oN+/wLA9aJV9aPOPs3w1qRtbeF3q5zl7UlXhOEf4x0SzC5wWh/lVN3f6KLVPizk2eOTjsW6C1JvQ/hRvKAKq32jJvR/Pxndjqvl43/NTx//a3z5yF9/JF2PFu6l1+SM/GiQ3WjdhJYewmjDRoNECKsLMdFzkLmc7O8aouQpgFNj6d7OUJRFhRQfrsK4iXHJK+JcZrKp+WEXnFIo4zNcZ6N36OrQruBycV8gmLIUOjn/WDyNCHY0fxgLre7Y8g1bzLWCOlnFQlhQ08wU+cZO1IJKvKlcg2nElTLmdlSas4IuEb9sG6r546L2RUmcCGic/8cDqft9PAqP0QP/19xLXzyqdv8v/vZ5NgUNl7HSjvnTDjnekh1WiRGt3e4SDI9veQ7Pg2mJQQq5FdYEao3su0Zz5VwWYbHmUWxW/xJdTbpsXNUw1AuwDr7LlIALNNen9UOr8ueckj/tYr9re5kARgTOyxLiLmx/Uu5Umnw+7B64UtxaR1d41eL0fy6zCotT0ZWlpXvwlNXuYPMuZVpfLvt7sxlOf7aPFscwiTpY+7AYmCLGq55C8OsvtfxbThe1lF/ALf2E6Pmnd4PO+NKg5l557Q7rlR20N3GlWwRtnGTv4ZvU6p2IPsO/TqX+1g7e5hwNzGrSTtEXbrsKq/JAiNyxu3Bxar3I9fnlHurZlcP0n50FYkAxHB0w8KirBX0802k1LetQoVo2v1E71Wz4VKz+ajSpi/5RuVrbGF8a0NILd0nIiJHTndMf3cQm67DYYa0AemnHZugznZjtGOffG7ySdoq6e72hf3fHb4Bb+o2rkEh9kGeOM+8DzDokoSo/Dh3v9HsIUmUqzztSQXTXGRGpX/Ns+6fqq+5n/JEFMR+duJz7IB+Pooh58TVLut/9XfHefX4rx8vRlXLcx2br0MaplCLyMqewy2KHWzIvDIqq37r7hnf3UOIwycqoxgu8Yi5ByosHPIaa6MRVWyE9lP7RhzytS29drGRNhi3r3i9esawzr1MeTSMt5LO1Mear5Wry42/TOxN28Tn8oTMeS7Ddgwl9rOmTWsufgjbQWF343SdQavmKoPWCqKOod096P87gU8BqUExC+65aQ08jOds/Brked1kQR7McXrkb4Xhm84LFe8A7vkwbsXtj408H+1jiLSkVOezdR000x64IWKxG06XljT0knsMjC5VZH5SibQh39iDJJUMYV1o9UzXYWNxXdOHtM7UHAHR0M2Iarvh3pfkZCKjR0WSco6r8Tkrj34a9Jus8+Z8NAjV60d2+mhqs/NQ55UERXOdldrue8sLvzmPN978eibIv56kuX0aFXQZrFRG+DhbKGKBSGWskoszGRJYnv/zbm/6/MMJWe+Uud7AkAVIM7eEi9DOz4w8LhoA2XajRhRuWAdZlgz2WgfyihFMwpbtfc8x3vXo/Nf+hVbFQR/MxvKc8WyXc9ldj0/pe3TPifPcR0T/7fbI7UM6x93/qaPEC5PfHb3V8jSY52MJ5VT50Z/Oxm392sq3o58J/96SvpT7T+y7qdPkm1TUaLP/fQ1/MU2sBSan/5m+ljctXTBfERzp5Bsb408GWjutDcKor57rzqL3XhK2yGu8+gm4SfAxuZL4oFCpno3XssZJejdZ5ETsFC3WW7vgu3QHp4PWJ4mtRKoKbL9N7k/cib3Y4HwX+hSj0nCOfX7xi3lma1fol+YI+iKlSn0sSb2ut5o81MoOqJ+PpKj5iOu7/JTDFRx4ZKXMZzziva+U3h8OTqPuJPgHCM1VM+5hwiXdfGuFw2IsCyD/lZMy11q4tFJ6qpW4uk81p9KRo6vkNNNhbnUJtnfhbONloGrnrStuxtTzkZ92Nwb8iue/MStoR6OQfhUEUaefu22S5+NooDY673tSmqRqodyGoM/lhBGcUO/5Mt0LEO1ZvPpcC7vzkX/hWTSd/WZGPDcwcPkZb5ibvoPJB5iCkeUTlfbPeq0L+23iUE3Dzdd+6s2ItSw5dPfyau8wpAapqEeHlXuFUzocJX4+78giBfcXC32Fta9S31N2M2taGb4uqqfbyU/3k5ksb/KCxMdCTYakr5Uorklx63habIkPaEseZ24wvmXRs6LE0Enol0GG/VsLHT70NyoL96evidzZFe7bl6pcsy9vONhITPOPfmbzKtc2Tu5++vmVQRti3snlRXeaMZgMeVQ4wDOX5ttbp8n6KeQOfibo/0mI6EuwkYTIRy3n3eYV+YxL5tUMMLsjDDNOGCaoTwSQT71zx7eoCGb+7SgFf7KKJlzfem6RxoLyLQ+peH89e9i1EmwcbxNa9ecPcZoo4b9ZUaNlc4EgJ72zujjZL2nQ1u6e0pmhn362nmNbz9+V1EOzNtKnW/Nip+doa35z9/3gHjdkfRN8Ti/eop7obuuwHt38zy89tnb20f8FSBnbK6ktSRqfwzzGjIuqEXIw2TP5lpv//OYQY8H+hQ/7m7v82useAg/yi/e8nmyA+EMR9VO/19g8qnLrRq7pwzOscYxhGfSH7fN4EIH6OVIDWT9MT0BO0YBcu8PP7Rtnx79TmggSDHfDZ+UokWp8y+37L9z8waenFPJe1vaTxR8DQcElTqdorg8qlgCJ0QYXVgxXIck6ikMHE2KZuHx0QPdzOgFCySdU83E7MaO1XuwnrvE5cu/77gCgeNLaMt8WpeGHS06nbsPlgrM9pvPu+caQKkd60EC96gfbug9ua2bXlDdUX4K3CxkyVyQf2psf2+IBpO9fEJt+ZVz8ErBtsEU9A1lebsU4s8ZN2eyHVTntkgUubImTr0qKKLL/PbNocHi/G5ebETeINkXkzy1RjmtgsVfwlVJAKIuCmby+bTWH8IGB1gMtxPdgMifIp9y5h2N4LAcmSQ/9BUSbArsG70iH8s/bGihb8FmCjBcOeyMMtv2H3plHBPZ9YG9gabKVPJv3VRGUOoz4Xw0Z+69Z/2GEpn5UnYFBluwmJLiXDRgMVmy/hUwz5k41gWIOtfEJ0Yg7+uwHxK2VMyad8Mn/PhkZz/uJ5XxDYzOG484PV2GrO2hsBoGJqwI8BtccGZvNTOAW0NvhZWXsJtlIodqv7aNfifREHQNNau/Fnz3hfhEQa8mmrKTJtQBwj9sXNxrvUpDU43vMJEQJ7+ka+8AgfC3Br3NAf/9ba4GctKaVDWmbK8X9Zgq0citFOq3BvTONI2hprzfkxciZTqJ7UAqIDw0Y+IzJqMH5PJ3Yl/CO0jcDjAYhf5PzqcXBsNGFCYwD5xNyZ0eBW+kSJQMndb0CoYd/GgvzqOfjvHAJZj75iK11V3lO3jlYOI5UdLOzb1a2t2pQck5w/aC9l3ma9dJwjuk8HAHtit/3ULVzGfyfcbrSgD/ff/DwLbxrpfkNaparMrZf55YkoFt/l1q8CdrCFBfbnF1M75BufGuKeXkI/RCAE40eu/duD8FfccrYJ/T+FhaCjHhP8OKwHcXFMJvAbA4f0topx50DortQgOfjxiSz9yjXhy5JVyO5xfWw/6Vr6uFY5ZzrbThORanQIutd82JOg0FtUj3F651Cxi0rPbAR2jEzH/AKxKxytTu9inVjA9/q9JB/1ao5pPRHYKoPUjqttSrkRquNBv4RTpp8djJuQcT0Sr9Gdlrb00/x6NvNJO5kMYToWjvgLIplDSzNR5mPl0TtbcGHlce4rHJVJWpSe7GUISHyo1Go+dND0NdszMwldLxiIktQUvqhDrDV6Bf0IMKY0RE/h9isKfcey/buDTGYjDlhna7wYZ5Fv/bZeAtY1+sNIx+Md+Q/jHCkJAk7cMspMuT4KI45NEp8VDF0vLlZBHqpf18Ioieb3Qiw8tqYy5muX4cI/LJHk75pj59E4G05dwG6fPD7u39ncqzwLh7cFAD1hzHoxDik2qz6XiLyjV1tfI1nmeUzJV+BfmKECHeNS0w9+5/4gsym4yOUwfcPMI+wSJvLK28HINKr+Ncl6VU+PaKKx/FDJfL6ZcYWPQbIHnjuozIabGP4P1mflqOpuDI3EGI1TJBm4wGi/HWCrh8Pvqd5LQyt57M6TBRfp0Q72O298t13Q2s0LvU1XKKUEJVrhyj6Qo1YVtsxXGuonH+j6khWU5a4IO3UMXzUDJotPVwwmhN9Y6goI40p45WK72TzQC3jTGn9bKZygAldKF/moPaQShDNlE9AnR+AZsw8vR9C7CdZohX8XRFqCqrI8UGKoSa2GtJNVWeE92ke8J/5PuPQ7TNsb//A23RyDQBU7LCsArMlRaAbVFlJufNj/2tInluudnj8drtwSJH97DJdsixnk4POVBQ7uWpAcoGIVtd644M4Vq0XHXeqmt6YN0DBb2tZv4SupZFIdYdX80M6UajBkBH9ucagh0OUKuU6q12ISO7oFJVzsvx0ql/DmCxP2Amdf+GSD2Q7uzy0blJutNzjugA6Wug1HaUF4tNvYVMD2gpdCtABPVZIqQ/PMp/VmgDTYgpYammwPe7ufbKEEG4Zbp/kyvYsBs2Dn0lkBBdiieBzTjxcEDGiNhEzXjKeQ02Xy93J++nO9+eDLtOCcDzS2WFvzDiAjYrIwJ2Fij4qmC7q0GnQx9kD/fUlG8gZIYsyXatWojt0QfdRcDgr6+KSHLcgLdis4IbMF8j4Ce+FlAg7xIZ15JxFYHQCHigkT7qIdm43VeLzX7MqwmlZj+z7H9UlxsPoI7N4tKtzzBanihKaj1HxiLQw7XylfoNRHFLFzpR9NTY1hYI0taT6Maw9H+naMO8kIbOYL4EnXn4Ah82HUE8WFGcwWYnX6pb/iQ+WXuoM54TfoBWD947sn0W7Dq3dSN6SfiT+fAceS2PtqkQs3ozfy+goKJB5dMDbxad7s/4a9wBGnBbxA9AOUgiP+dGQwNeML89PzxLvq4mvOgt540YsERW92gdDTj3MRNJMpNoVh0Fm+rSVGl8CcJ0P9BSmYZBAKpRaqWD/aUEqTMYGD8XW2TCQJoDwzW3qLyZZhoFE7lC5NOhiNwI31zhOtqjwOVEroVO/PiY7K1okxkYRU0qyMWeaRTi/SYTwWiOrUiumr4LS3YzIvcfs/Xwk2KFFdLn+H0rHzR06SSCEE41WLSH717S/jEB1wfolGomvrdO5FaiQT9jTsxcs4t0PWIs1mqX72lxad1CyPd8SD6hEJqZsMh+ch8BPmkR7bRmHR7h/EWnKAAtUFK3BEN4DAc6OQYuZSnhxysgUA8fgGikgRX8VO8QDgSDUxFB3E15d2hcOmbdj2Kwk7R40SNF2ZCbkUpkddv6THxz/MeTXoJexUy6h5bzhcu0sB5tZze2wbYW9MTHUZ4U0/iZtb0eXk6gcpw2GWz+XCUluN1CEKLojLmDNGL95QJRKf16UFrmkVEZGWKcVci9wwBhHJ1ogdNQ0HQMHx5jQENbsU6xzC8aHjUj7GXdIKI1CMBHLV2U8oZ+4OLOlmkoDDA3Gxk3KBm/0jwKVqWA178n8QmJ2IgxhY7eg0mnRqT5Run/z+r46xXe5ET2ICpyyS3cCweaZlGeII8Dekyv51PN/S2KnXFVNaS5+7c5QFFkxiu+gbtuygQhalIsyE6fUr8IJ2xrSo32iuAy7mt5mL1k9zsAnV6wTZ8fsLi9R3LPlHf1ASFsb+CzmOcVldrPN5cTxn7fYALgMg7VG9vN+XyobL8oPIcHJN6ViFJh52uEs5yyjIr1qK6kmaMQPZRNv6ORkhjTqLBac//iMwVVVfOC96MIEVXtWkwNDNeLjaKeNymR0ZZJw3uctNQF2FUOQ+No1Y6PB+yBVZrpL6t+wh2Fx+2GEriIIQl8WAdP04KHhA2MaVNvjXKHlnpgKYQ3tr8h7me2S/lzA0f9YIfU/cXfxH7TR3Davq4lZt6/6QJyC4cWMIEbCbqPri4jj+BLe674MkM8d8DTW06/iJ/bDmLkZ7pnO8eLRLm5YIaNQ/NVzDcarUhOYjJJ6LVCEnVe7o7CEYg3RgEzqoibivT0rvxYPMSU65iY73wfLtUPMdOui4k6PcHSLVjAof1euhZwmYHzFi+pRTsn9thMoBfVm+6x4Q7Hod5jXIiIbX4DXy//kVd1MBa0cILUYBb89Yakq8uDeUGbucvUI/J7Ip1xrYkxoSl0WGnAQJVlI5V8isaan+N/iy1tXXLZJf0m2PV6NdFxcNQBGK4RrKIuxPceDaMtbC0PmNfrftnsvj5hIqKC1867plHM2FZGr9qThjsiC4GD8wwCD1HF+o1WcaprWDHHrECPtYwJ7WcwiG1fnrDbLFXEfwqhyQuzFc6SpnJ4aR4QiTzz/TAOJ9zrLzWAzDsFe0GTBePkTNsERbFn2nRUTlLD/FsZqKLYQjIJH1A3E/Wgo6V9Q2sZlOZIcQ+HSnb+2y2LJZd/sfgSbaMHeuU6/fQqLAjAvb/l3edYTecLz6ny3ET8eFmaaz9s7N5MGaqiUe4PjL70gh8PT54/ERb30DH9qgzXIU2Lpvs6RfQl/6oyb1IJ4+LXrBqnwxWitjQa7751u5J/kXVOOHf5tqXPyLZzIUR+8ZNEBZQoobTRIkhIvYyWnX4kucNERDGk5Tm8nxdsBl4ZaU8ZR+yvSmf2ZhPT+Xn3Lh+3+k1uAK7hmN4r+sBsdgZOgq07g67IUTphEkmx1j7pGocReVqtqxzci/tmirsbMYgdXKHjZDfmSZ+oRFw+6KLe5umFIOL0YRXmOb0KZ5LVjjbLdn3iL7gdJYRGIJMjGJGf8UsuWtK+hRgYDSlHTdtDIkxmRznP24oPXnjViG2qXaAyBdOGayx2RlVBg88gPR7U06t0sTxrlZYGkSG+NRb6hYxlAavCPwcIPyxdEmPr3kuGcwqabBqtWR0h2OqgOVb0mL9kZ9HuqlatIQbaoTkg7O+bmD7dvDcOX9SmRx8DHh9EpU6dh7lnGZ5apRYz3tU59KorT8v9i2ZGnoh3J7bGQyx2yjZpbrwzHTgA1xy0TJuajnivMM2/ss7fGjy8Bl4McnUNGV5Gu2p75V44EaBSsRxSzULnchltroDzPJkAkTrzzb46hcWp5gyUh8rLI8EJ3trOOuIpXFQFZCRf77157TFjJO7fcSj7azT3zfrd6ZeztEyjBJG/JH3CRdxTRwBxoqd+7V+Kssp+pFZZirkANi9y0Mn5i/a2V3Yy9tGuqR/7bQqZ3wkF23rp6z6LMZgETuycXMSRSmDsk+vnrvEppzXH0V5HbkHpeK9StQ6chUnnW8/fjFZ+MCrWGGnWK7vKR8t2/TgFr1ArixxwQ7sI60v7l1XUteBf9MJh5qPHoVLLdbgk2DimaWQTWvT0h8qLhhep8bsEnuGpZDDoVtbB0ohHe3sHOjsBtyDJWuxwAL3kKdy3ajS112/Qd2LQFLq7Usb+OtXkXgoJrAPUnd17A/Ow7nO859TIHqr4KP3QNQXLpOf1vAWIwoYbGyRQQOtmkvxv4lHil4cd0bHhbdE//LCfAOxRV0noDSvxb4WpZViRojN1LG2IiweMkBKpLCUefRGxRNnbW1DTQ5ulHr84HbHs3f0bdImjFG1ODddCy1NmBlREI9GrGlZIWMypeIdN2ALOalIzZdMk+DmuXIGGE2XdiGGYmRFs0m6VUwcL/zbt21jHdSO5xuuQg5qMkZnQfMOjyvSJJY48RnpjrlpWIf1Y019nIaCxGGwih39R4Coe9R3nzGhKyHksNJKcwB1oMWkSGvziCH0SrGyS1flpdvn8v5vi5G/4olC7e+BJrPqiR9KwV3GMswqMvh30HldEOKOtYdriLD1z1gbM7a1jM/O0psy7CxLM+Jbyiv9FzVjTkj1B2ZituJ8wQBpac/Ehsq1zIVPvLBLHei4BZ0k4e46CuygHnRvcaF5HpbJVzc4InZdfSELRVAY2Ehir5bVAtFYXEo/WnrHh6OoaUdgrfUEvE1+w4+n5c9aXHIcfEddcWbiOEf5qmq8kb075qGERoPCGp7zXJEYtF+9wPFXUkah/JIB2/+5QuLlfv9lHiVjrVTST1h/OIyn12MSi+NgHhmOPVHG/bxaLRSMImSUlW9F3H3Ibp7VXxatC0rJ6l65E2/IcoiT6JmKVRi2Ye1+TiT0lBPP6vcjuRdqyxLZtnPxyAy0DdZ0Dya2DEiHdqq8zjLubHJXDrXtu3nY9lFyKUbbFUdo95squhlwV0+QHDpTFwkRcxdBQ2hFNAXMm8um4Jv8W7/nW8RpNuNuKrcLAvRj0RuInkIzGKOYe1fUJjryS1u1WYgmMwFX6e2l4wv1E0rH2O6lF1WEj9EUeDQxwxIJFoJRuDuuLA1yQ86h9Dp+BQ/w8rwpS29vI74xd9hTm4Q3a2X4eQA0Ze2vrvwA5OOah4I/Tt3bpgsrnlGMzb5Hojg1uXlUDPjfEtMGk9ZdM9LdV9L14+7ciyXirFXBLupbFJ7U396JRWQaZTexJbRQ7jfOuR+a7dAwD3ls2a6b3roi8NmXpoBqZ1U3hTcd/o83/5c2quQ8uHG9vHzPjb3979yN9tf95uNA6sQlVeSCkrdR6a9Jmcqu4QwdhOrUVKPvXlYXxCptT2W3bv6+VfptrEyvuE1OPsn57dX2qWvv7bndXnUQIOYyZVhYRhVsJkOhwbIP0Ohfx+9shsNUG1nj3bvj+akemBwIfPvtFj5wmaPp1kmSwvlWJI/FCPgrZX+t2iv1mT2KCN5h3D/ozC16mF3TYZzX//BrWvtSAjJcL67nwlxA6CJ8ZCtRIM3W7SCwqaBvCSTAUjnGC94zpQ+FqeCoz10bGoi4Lb0JIhFmcMw/8EJUAcnFVtcbCyfZu2Sp1HQAfse9rvI5f94K+h2BvcBLmEUnOt+GGqibeTJ1CMYTRlBuuoDcw51aWHVmLpW47aJ2NE3zWxskCUxPBw34oLD+dgqF0oOzZqQcWyQfn2oMQjk3+P1SpIIn5wQAb3kFXt0jrmhbqnekZH+M25YDGATLxLFKCzB8ZQYzQhgzLK0qxk0x/VBBZ42+yZMNhYO6SOJWZqXSkFYoZd7Hy9h2R7T5s6CNDbiqYTSnhv1JESzW2FRXkXiGGveBTag6LRbT1dNuG9NpPNlxhGYJxVkZTCOcTiZlrXouBsCJ7u2Y7Vuhj/C9KNc00k1T4mWbyT7ybxTZXgRJettOhFcvJmORJDB+OwvQsSkjDd2yfkbBs2WYyofj2CAMSvmvQolqNgp9Dnx8glebeXVwSn3IbJiHd3JMiIvNGd/bNG9NorTaLGMzVnpZwtXJ7dsS3uq8pCQ7doq4DkEa/a/wMhRV06loRNGuMfS9u7KbHh3UN788gpxCedjWvSXf6WwnGd1VDNhxg9e/sS1pw8pNLnFNL4ExVpRqsh/tP+QzTv62KEn1kSbYBC0eh+t37XGTOBh7MaONA7eLunIOhGxSs1xFUeh6p5By0xVrwlTTRSbGr2EiLVjMC9WlwtaSTyoyQ4UbMGMqq3+uOT9whOSFA9SMVl7+a5Wn6ZwqDyXJysq1odI8QahhKMNWr9y2FccOyciUUKHtcQCpLEPVaHKkiirulnshkFUic1er+5zMZrzdMlB7wz14MC6HzRGRzNNaZasSXpC6kRbWD9JoJMYitg0LP9E38yWEoZqNcpBVWD0YK2RUd1LtgMzYB2JlIvp0GSHtWfXuSVpI2j6XuQTxzCu26VI+32AjaFdMwQycXwtTnvuhWTN50xDYbrxdal4PLVoW++crKMQH6cBNTN1Fkw6ZpNH6FJ/ZvOG05DVGriLPx7X2E4smAkxb+dW6Ll7i6f0VZ+ynLaVw+i/kYUZNdne7wDuESfbLekcTn5OSx0TowpUNc3pav3PJGAoKZxmV3tN/91MEvmM/+DZtXRttSsEveRZcBM9fz9PexcIZ+yzBI039qKiK69OckchRmD0EPu357Fe2rVIYQsxzvCYxtWWzFs7jsyNL+iTDtbKKuW0gCCOpm30sZPmLvZrYBt8pxnbQ8KfidOmK1Q+JnJ2XaKz7vBeCkO8yn8Cf9S0KPaE4UgK2SfLu68bRrdSn7r0dkHmkVq3N5KMsbkltDPecKBpCh06xbifzSdbwb4CRS6jJBRQ6VHVNke2lWXGHI+cRvtX87V/eXXis8U5aqPN7sgLNIvHhNQq/k8ygsDc15GlVsWqUGSIGCd9qQirstRMpPuDRYQJWFE7JgpRJl8j9Z4ZkBX2f8VxaaqKSKcT8eAQTqaiHlcez6Wyqbv27qrzh1oi85S2zqwWH9AJ22MkqHX1EIh5pbNoTpN2u95YXCuDwO1xvP4XpHkai4ibm/GBp3dEKmeYiZUF7vA2nQ5WzVEqxbZm/tWJVf6yLOZLebGUKTQxtmJulG2h1Xs9Zc7/XJ54Rr4lRpF7Ao/DGMUdD7WZ6af8pNN8uz0ZbFnd0AAQoqFBOWSpZ16kbDMw1l9K0KApZVHTc0/PFNsMEw8KoU8HCekr+bqeORC4KTA6eu08bdOAAPb1hACPEB1YEzOuufw0ipRBcsnosQjGhJLet05KH0gtDH1uyuLgDCdFsQv088AD92RNtXG4SqPitq6Jb88D1nrJZ/eywTP8+TRDr4aYbiZjmTGJUFxwHjU3Pr9rqGKiSucnDCpvO8NqTn3Pr8VImvj7Fw+92olNbnYt3pQR9Y5JP2YEEBK1xj/kTTUgLDOmiOmijDK4/Hn9iOh0EfjcFecOip3EOOL1aZU75efj1Fj2qULHl3Fv34f7EcE8nZf7TPoZx5B9xWeZ3+ITnC+D6eXgA3ajT7pxqwSBpfJypkzs90pkbd0dH79JTDXWB8N0sl+5Zc3UewEVq7URlxCceJXsfwFYG7MGiL6a7yPoOI/d+WBRitUc3GnixlhK9poA4bW10Fy9MGmRLzbRRPEDhMV2WqmhbfyBJfUNC3l77B3x6vMUXlXJSADEjsRHs9eKpeSZq6crarenYiPVvvmUlQz6QUVZXAj+qhxNmjGunPRK6M+popxrZ8lxP4JHWKdeVHfrdfqycGGqxpukhjcbJAYFqw8USfqQ4RoqmLNW5eEbT4Ku5zItbmhTtlsl3A0Zch2tWa3demj+3hPpBrDjqUFAHbntKcWXo5D00daM0I8G71T2BYHH81UkmllurdKtp7R0VSzLFr26l1UZ0KizwtF4lrVx46jdpAP7VTbDoZ9HamLdrVR+7e1jwUWQoKUKpfulQSu0YJ+pFWtpwdxKKr/yQTBOYZjFClg9QxYCKeHTR0LGEoVbXDvAHeYPY83CuJYFh/1sMGZf/sTd0bHIGrH0U/YOCAMwZwYW+Kf/cF9xd2/vLCdUDXGeeHzKFHhY5Rzziglxf1jufYcSu+nqKPyR/RShaoWdvSErr/4Y7kfUxQm8/UZf40o4Db9LK/3xhvZbDo8ObZWvcyvJizaNw4O7TGFIZ2cz+7PPdZGpYgpio+tBDlPhmYkP9RhU+VBb8PDOb7EyMgRpNEl2i7yAP1MH1kdwbjNcudIM6h/E3UsYhnb8ZoZvyAY7Z46JFGCVrdvTF3R/x7b4/Le8PYWlJggJHa6loBtm3R1HS5ZOic/mIsy+nMxugcXyt/jup1JnMDWDlMXsOs/q+Vh2ELGyMw71dXfqsBFEBIp8UbeW5hdDTXTYoaC8ZRGiUx5i21gRMTgcimcx0pUpg5lWy1vxP8rCcvz9ax5lFMI2Lda5iFRJTAsEf7OREJjFUei87y5704job6v4wRiMvbVQyb01dtz9JYY4luEx0GLVh9ZJEJWWx2oMVGUftbUh0w6YpW5P841l1MH8xqViNPB1AA+RBS/h66V1YBibIAFAO5Bpjl8reRMPZ/HSufWis25TVME+6U3ucbHn+hnQ79VYykXPMEGJu3VEPine+cBvBtGmapAy78CsWd+gdZD/sJJgTR9hdSbp/BCf2HgLo41XalHdOmL5lfDnvgNzHr56m++dqYWST7bqYWF3GjkdOjDyK+WKJiJSErVv7SXBM1DWGB/tMhSwYKtX+OMem78JGfzAxGpYkHVzzRFJykVTh/XaTjunK5FqpFo9R13LpE0zvZ6jeB5e739DpPavM5jKm75c7BGmKa1r9lRnIkKyE69bjxF1wrWPxZg3yPQch1GWdULafxVVvx/YsLPiRui7r3PSedRz81f7c9CBmpgOCMZsJ1Z2s930hMWFxzqZcteiWmzbU+Udgi08enrbvVJFHcyev78wdETZ3f79JEypXemjUGlr4B5akFdzg2Wbmq9phJBSXexdSW7UMuNY644a9lgI9K2qknzn/ydl1dh4hh4zJe+YiFRWVo9ohJ0BtdZpnXQIVe7YvIraN8XoTjTppU5v12Sb8rWqrdeoo368xtoXmL+0lgN8+NI60/oj4340wIyuyYVDQdWtmAuEMWro+hb8MPZ568NKu4mpjlr4GRK+YxTU/Q0dFxZc3UxjSFonpq7jNtxSZ2Lf+ZOspGjGYNWELftk1FEgCHWIYPGWeMImNECk/RUnO/wkfsaTePFp963tr8UKp8V8nbZUaId6UJe901kYxAR6XXotM/rxg89Oyafc076A//i1Ckj5mI3ytvmjs7zCqOhO86vYl0beqm5GJZmE9wYP9Cbc2KzB1ox4SO2riLoBA1oK/7FEykOl+Kx+95tR7CVu7Ex87nN8cFsNDFUYDndzBfaINQLqdgbYGD6brQttip+O/UVVHfszgnWmEgiLj/962rt9r4Bks9lleGPzvbAvTeooISYglLf9o3agjZ/Wu2o4OkPNA9EAoYTkdGVtp4SSq6rKagKQVFdoqLu8A24cKfdLLMUq86aQpQRam1qJlpiw9N26c0GtE2dpIMTZzJ4Na4Wg09Nm1lb5+v1IHFDS5sFT71fu2NzZpjrDZssR36KTH9/BPFau891im6TejupX76I2eh/xFteolA3QxlsdiTbUPTOnKJsPG/BcQ2geqyTrdTEJjwOb/5BIdJ6eH0OJqHLQMtUpqtWbjH1Bm7WZb2BuJKq6C4lPxgx206RB6Ka79bkVqYtj9vDEia6qxSFU6Eb6lBItexznsudHjR5D5fZKxTo0XWmxYQM0JqnrOjz5uNijs2BChxxkyI+KDd9gGrt/AD2796iw/qIBMpO6mL134NWlECLU9Sjo98YBJgqJHI1F1Te80loOOik7bZtTt0zBU4b8NGH9aOQ3Frdwc0bcEkI5puGBC9Q9LigCvfgNi/QurxnYAYe2Dv2NPnuDyYqrZ0LQo9kUF1iTdzQe2Cp8N41XeAizb0GIG0ff+KppH3bz/f4q9T+9jQnKrNiII9Ny0LOcSy302WJxv0Z9ba7jLcWFUT+TfZ5uRVFZ1T4N423LnSLUrvA0LE5OCJsUxRDWBsStnHnVOzWs8Rc3XZ2SPjMbSK03gYOVEJ9tKW/Udzx8Trtit55m1SrhLp2KXDeJkxVyiUzKcRMr2roI4H1lUUpsLHYkPFHcQHTNAuxc5+wh3IRqNL65WZrAZrZSvZOB7YoheJ1RF7oVP7E9GDEeyLoJew8Dc0AGwfEqIyr21Z3Tb/vvNm0175E0vtgafZ7//TAd0s+whF7R6FqziRRI6jWOgutmqT2KYcpqa5qNjNEkzVfmC/3mj/J5Q2mw2fTu27q/Oxneuk15Hra8yGMnuqIebaDBMHC9BZaKs2cerpcrc6CEBTKkMxWMYAvqQ81mKq4WCJWMNGHCLJx7x9aul/KRWpMTLR9WAdRVLOxwwFcGjM9fGLMwuKWYIcXtlZtKIs9WCG+a+wPadTYDpYEhRMvKSQyJAj9XmbC1ItP14Ul/IrnVgA+axdaY6lwRuyiJzzNdMgmXMP5DK9z+BKQNX353X76zDAgO0ohQsv5hri4bfxJo2wdrHp4Vo36Od0vR9p13iEyhO5ym6Jeeffx0X7zN+Cl9Is7/rD+5tDiBN/gra71NfWTVR1bszKE1iisW9Mq5cQhpUWCWjAkHAtappmgrCG2mdKswwGzTnjVv/PLoNJJs2M7W/+SVyDwqzbolIvkHMpSTlaDHdAV5PLMOPJvDLeWIj6xfnE0Au5lk8JsAzgTskvxbGBs3vCurBeZWE2fZWxVBsl1cwaf9XeM9vzv/AVFwIiT9o+1FOt99koAoeoUkFi5kPavyXEhShtARP0YTFIZYDNpsHOJ6TfjsGsNd3yim4wIbMpvOk2AxzJxilcxUIYLPKJSFGzAzetvAvZQyzSuJBNSudHuL6Ai6G3UpuQExwt67RqNSJmDHiY4Bxwios8pL8T27t6u9zB/ZsWxnxK14GI1dZEzuXmr6+uo7WPwy6yJTSjPT5LHYVFUUSFi8T1Ro5meCCIqpNs2Gi8MJMNgp+AW9974Y9pnjfANm9eS4D0qOn7jCSI8hYHocO6G/M7PgnKC6en5ZOXWZM5UfMxtRoYjQwQOCx/ve4rEQcoE5CNTSVNDt2kz+ExQvZRCfu2FsgnF/MGXZZX0XB5Q5qHKbEKXfhA4JveBLOgv6C/1+fN9yK6FOcVFJOe778L6CBL7swuaXG0YbcRwUWQotGIdJeqTmYJ8HwNEiRIzBp44BBKSJa1fqjhuq+cm+7DWOm2/KwwJmt6btZrit+8DOhADaTMqT24Zf2a3tAQizwKiTL1aZ7Tw5Q7/GxK3L+09UKt6dPjgmonlyRfJUg+Ey1VPZ+lrPBAYhQR93xfM1YfmBzrUKZTT/9A9PE9536RFNsR0t7C0Ar4lmLuv3w/DftzZcjLa3nzWn5tFye6uV73FRXkLhZx2Ssx/klJBdSlY2LDk//yFfXoNH39sXUV8pGuWgIzDRXQWXEvP6D09Bz3dLnQULizn79MGPFLlqb7bG55xV7ojZJjzu8W6/g4dtxaejTwjCRrjrkTJmumj3cPCd/GZZHdH6yBXTqU3Wbshdh1nHi93ORSwF5+W7oQtOi40gSEY2jptfM5CuVmrkeE/XdhHPLTThN8ucikmtcl1GnHBDYJtVCBSSulngtJ2QhSIvyd75qNChRTu8WTzCM7zXjdxmI3cdHvZHceFlkWxGi8+ZiFnGJEDFyC+Zm96EfsNwNBhxpSjm2LdNvHGbkjS7zDVm1LXcV+2/jQDVequ6F0KqKOp4W6vyvQwqRsK+SBKBJQ8hQrK5c3OFi8qwDtJQzkqbhqdc3HHXzXb53ez350pQJg80sI2PiuaV1dCgIk9rgiGW3ItUwUNu9hrlcb3no5FV1BeIIQV6pQ2Owgltj/J1qpus5mdsf9ykaxwsZXn+BeP2n/wnqLIWmq7awO8KHBI9DdyI0Vfh8ebPRTul+lKwa4JaLFnYhW41DMcBO2Z/aA2kvFs8uNJao51aAp9TpwduFnCHswONfq3EgcAZEMKudQXS/XGL/nMCpNCq0t1wqOxzi7oX5hlMUmzg57gOtIiRI9PoqcuRWEUufZz/j4ICDGdrkTG61uHzY1ghWHj8d1+5K2Ch0us0NitK1RQUMy1FFflymJ4tM8AaTFkipoD8ak8ts0Ob3rD5DHCnQcF6+cVTW6a1s8KmszxUhuwCunUV5SwTMRDazbD1rla8j6G1+Pa0BA7VDfucN8HAC/UQWstiG5V6EPx3pUeHIIYMelhtiz3mCHAZANBfxZaq34alQm72361pGNqif4c3asbgLSb899DzVIJO4zNvW6O2Q4k4Sy3aEerujcJD0hVZzXdNMmpne4dca2vdvO2+doJTd69sDwEZbovJKlfdsm63q5cCYYwpM0XXIulnubaFoi/BTFGDol8UJEI2eepUB0FgxQHVREdLjY9VcSUrFvihaWJdYW+TeWIFsurYCiz4k1vR9N28zRtpsTmIv40Kk/w7MxiyLWVK8q95b2RHQivd2BpYKiMI/9KoMKf9zvl6cdQt5mlKjT0VV0LcmJwGYfY1PXFIF3u3O8LhWLIpJ5ghinkyNWVfGCBZRoJl3pd7CSXpQKz71GOf327XUM4AdJC7EykY3ekGZS206S/Ez6M5sqIEvmdDyrymPlPy9QbKZh6vb6ksOSy0XgId48NO6dTZ+2FSyGv4LOh2hu4uODqXjcYs0Y56Z43/VHCBWN0Xo8yHkvTjdvOPBryVRkKnaavj0HHtr7l32Sxe7AafH8p9ttIY6gGZUtybezOai5jTE9HHxigK3ZFa4iIT3XsAmE0qoMOm35CIRLhVNPPWhlk48vfap6aEJST39ho5nQWrQhEH1xFYClQFfwKLNa124FCzXyoOhl7CKp7DtkFuspces7fjhE7ZDhC0kQDhFhUXZJD+Td9EfRH3Y4XUjv49P0TfURKn6EaYb4j688nYUgwdQmeH/V6miWfU2uSKRsP/65mLjnVIBk7rStXQveyYFZFZMNtClGebEdts2GstgKgDPpdymw7siErW4oARUrgfMrOSjzF5b4l5kXxTZXjPVw+PEIcFs8OCgVsGp9dWLlismflEF9lyOQ8zupcIHTkF7FdRra5lKDZAYIYSyhwHCffHOC/dDh33dDgyKmgrE70raIlw1xxcCiXV6wE+sF8GyNCJzcYrQ8Se95gTQxdKgjLBTFkfvbbttsoB1bijO/NO9DQ/o4wkmlFNMyyGqNlZNRspc7IM5FGl1w1zOMzTTe/yYN1pZtkahshYRgFCohcnMhZpD2tGyShMWH7enplpMwRA+8083uS3vlVyh5WwLJRk0wgAHghv4kWl4uaVdpVzJtnD1kXkwGDW9CShB/IN6vVT5FkAjOkjnFfmhZbxEQKz3oWi62+H4VXQnz5MemzFuCj4RjCwcC2PaVO6dEE5PlR1jSAmgJuxupCo161xy5Oiu2B7+qBCk61r5knQn7qLxfFBcWt9d7AKUFXhkyj1jvRow1JGzqMZnYfgUrqRqu+JHXAc7Wl2+2BVHn9+P94Ikn2SJpdq+Jt8cd/gS+hHVOOfDoxJ9K3ic1mQOxvAPKy9U+ZwozJaMZPtkBm0YgMeAFk+5qSbhqOof+8yLEZNwOHhq3otLEfjlmjMPsn/2WYFIOfmGkqnv76UTAv9wKP+M+AU4okWnduLz9rlR+2DPKkuWnzIQfZFT7VrVLVsbPStL13yHazQCuFQg+itSXaKVkKcQuFPw4gseKk3QmLkeH8zfrNUQkZOsnLhTxEooy7Ekkzh5iKK66fpGEHO+XyfhiUWYVws7bXe/6JRTQSQS5HH2yJKlEoMLFESknfX3YBYuNkaGAYNAKiSTVJupHpKIxxnIY4XhKlINKrsqMZtvOhuVAYeI7I7uUBQhIh2F0fGCW1Y6OD2J4LhW1lsTMwhLk6OZh3FBwmvZBMyhA9dRxnf344uKQZYzuso+2aEjlotkp1eiKp7UQTsHA64B8zxpFo0VBHxW5cDNhqYZ+YQRs0E8mSf+40YaJMDDFGMgNlDPtXdh2w1JodXph6LCaxbVuzNmnsDTVfZt5ag2eALexghBqpMWDU4Uph6sWYAh4e5goa2eHGeHXu2pnZ4i9WbJsz4Z1u1psN4G6o34e68mibnXGrErRqyYbEWXyMfx8VOAql+wbnaxKWIBSydsB6xnL7KaBi57vczOc40Ae50FxojzHav688hmB0rrNMwaN9baapBXAK9OjsGgSen9CELXP/u3OC5JF6XiVbCeNf1GSzJ2VZXG5IJ+cuLZcimS/fbebIEMoHRxBXYf8d3I/IFzej81CnZJUKqRicoPsAepHkvXZ0sFwaEryWccnQJEutNg9hmFpFtWaRpBJOn7jThM7utcwffj9KEyU9TOf5/+EqEgIoczDm/7qBEsNaKBcaPxvmBaeGkTjPHgOmIUdtl9wmmWlyYtSf4+1TyAiikzT5tNFLZYZWZ2NoPbFayxYpLZuzZ44bMIvEARwADREmu7QuQVzALt9Brf7AbyviCqtfWbExL12GVvRY5czNfLZmBGj7kSq3/x2TWDtBXFamccu1A9Zk1yTwfR0sdf3L7xZa+mihGdJ1V1ELaD84SRdnueFXdL+5QVCe5+ziRclEhxhka748G5TYYA+IKLlG3pdyFVy+bEuFDSZ2POH+zRZsUQm7I1A5Olm7WRfxWEbHqxeZRM4uUSyrbwq6WGVUoisqOChrcj/+OEmkrWm4xVdS9wrhmrhF13z36EeKlOWLou2KmJd7Eb/kiwcijcz010VkgP2zb+/hmf81XqXNhJOu5II7SoyuY+9C3LP/MRli+3cbIZ6o8PM067owusu2wgkPicYlpYxSyv1K9USOlJPOO2yjU6xev/GlE+KLAPuOg+nkAVZ346hbXpk/NMz3+Nk9+hzmp8Yrn3CMuT81SGiltj8RmF2OkN4HEHCcq7FXOwpDRVpL7wo2VWMWAsbJyeNdRvNINhO7UOAlzmqmYQR+biVmDZCxIF4ZALVaH+mhrFawZCdqFSMYWZE4/KZZlFDlMm2UUm+CeF8hpcc/XPmjUiJkI5XdSX7tf8OqkOlUEPSdB7Q2PpUiNAcpVG0WD4XtaX1ASstt6SRM9Ivi8iQrVlKeD9tWO6KVR7mHtNSVCLGLbMMY6Srd2dLpmGVLAUzcwCuGm+QPRBHrliZZ4XBs2/zqiyYjR5dUKekQ/4JUuwuG+BKRDEsENhoLaOEikp8ecpg7oVoQERzQ9Jx6+eaqMl55M/X88aCJ0dc6GmFcjyQ+qtySvC9kIRK3oBNqQ8GdYyvIpL7n4/ebb3WrQST2rgIZ7khUuFEV72IWGTy4JozGk/+IhhG4ydEJ2MGj9BFCwaymaP6u2qSI3uVPST0vnMdJkDnaK5NP4xw1+nreVI96dtKk4gz+4yZhz604LZwHwTJFoaCuUxpEGJWd5bMG7Efz1xrD+6krEqtpu/zfW7mMAeQuZim2r7CZr7o/jh1DDz15v5o/S9Jb3bgMAtNDUFnHkBtOaWO0Bdcdudlg1GmgUfR2RGJFLVY3G+fw04606ETxQQpOOeMXllw3W/VcD47M2n6ZImWs+6pphUwKphezb25UHpsCicjc+RQMuF2FxXL31ndHxBu8tE8K33gG7KV7bVAIKtHX4efFsG9pRJJAbds5CCOYOVhSwfxxvStOcv86nj7XjoU55tOEHkMSkfGndei6M9lXQZs+G9Lz4Nd8sO9SYiTHmOfIer4q2146KNZ4RDZTh4pQtxbQudDzkfRV9oh7HaWw1aqH0wmMeSRv6+Oy077+KqvK7LjyILZfetguJdrcC7XFsHvhmile0DO06v0sjlo9ouBbzl273WjfJR/rkDpvqQb+VtMJGSjIiyTwnj2XYn+cRzOdH0phEcTraQAs7aX2exNcbWIX306gVKoSSLHbLowNqhx7BjcwD22UYc1qF/UrmvNNepVq2bm8SG69wAQptVdYies/ZtSep+xuAV3USkF+hyWKMPWXtLjkydnIR/mW94+4hjnoKtuOk1Ix/0WIQGgIq2z34g9TXjlExrtsKY2t+65BJszDBm0WULSbXJUjoejxGsYd7c7eGPtIK8Y1Sx99oJHKRIh637+2rB8eBRTgPjEsmnTeMP71Oi27/8F0fwhitTl4O3KjAF0u9SHu4DOSeVPA78DJG6zgpn4NAYBGeWtZEYm1G+7160n1AnWXlpZ2J3ClunQ8nz0pk5KoM3BVl5IG0vmApuy6s1uJsRQWrg3FbkViwq7KIbS0IVfhZZ58pwrtcuNOzyjlhmwDu+D1tWHPzvI50cU2FCd1LErfJev+g0M0jR8mGHfSn9klpj5Qy3Fxp5ee8kOxyk6ixHN0kE6Hnraxhesiu+RyzQciHC2efyyMd+dFe84nossRL0cRDytKxSHiriLna8kSJR0KtdgE80c5IE1WiGz9rYjQHxSINVC8drp6mTrtCrygkgRIcKB6d4AnCnCeQBf5yjf3Tb2LRl/xWAgGsAixygzZ1nvvNW/SmlEwRZ7/r2kpbgvBwmYfKVOXza3UKtuj9+KCgLSIUenQzAG/vcgzfyJBkISQ22AulOW7jGhxbDKw7u0AmwZw/FQRoDjRLCOuon8E+CpSm2OnaFRebEyXUvy9bFsl4VTt+cfo2Vv6tJeDdqZk1XbrDLZl90ZWGR3aqVs260I0Gaupw1dWfCA/7YfnCrXXqKHsWmN5zhpKRMVyDSuLOkUcCu024zRv3zB4yGq6b7mmsHNbG7xeuWuMubN1bDDh6PdQ0KILEooZzY0mzd3FnvHwKHz6wnjyILs6YCg2CFcRf4+w7rK/ejqfIC3+VFzqkRJBb6hL7nP1W6+xw62IVUk9egRp1ByuvyNU7IzVfbdP2pcg6Q3Q/VRfqJL8b3OAzRU9xUajixyTXfMJLSzk4xrhWx9+4Bfeo8id2qBlbK9TVSAv69DvKc4wMnm8kKVd7ZqrjtWtd9JGyRjSofI0dHIK9FtpyhiDUPd9JdHrj/TF2+2f1r1afw8XAztda7qYLxw9iMFfXjvL7LNJ5tZ+qjiDir5tb6doDiD7eIT64AWNORh2+cflKLpX7Wh2XbwsjD3lvoGD5urjHErrdvTZqp797iGZrF+/SUcAQhMKC2ktPp7mbD6LiliJnsE2OVWoZC9PTUFeqAsFerX7xrNtNvaY4ds+XdxK//PK2zkeO29SjNtsHF6jJ9SQQEBsS2O3b4MajETAJD5wbjOuMTKu1OjWhzeVnkuDXqPs98PUY18ZRw8bK+0bMOaldHmTHp/5sLvxx5FchweWjApFKvusW+wAK+sNWWIc0jowT70C5lw1eh3JHlo0MeMRWZr8UJKeD5zso2qDPsmKF8o+Hfm9WD6B3tMa+5ZWtzw5/Pm3OwCDhItfvMmNwARARobNZnA7LnP3llcMt/NZPbxT+TD5PDNZazphl9X71z0ZBi72sbQ2NebdIb5PF+bkZjuYGdteKXbtnu+7a1TKsuTEJZPTOjoIcc9wWgy3lVIxzV8ZJaaJCPldy5C1Dmmdzn17LhcweenMkJA8yEACKivnaAeNdlPGgBoMUUXPg9AMtNIFYjcT1MLDyB+akDR6QKhiF8H7eh5g5WysCnc8kqUZcpikouU0Jk314LFCZxgUfpUffCy163W6j71tSyJnlQmTAbi4D3DhnH8KxyH1CFbu2jfXcqhZjMiMGq3fMbskc8ZQLJrwlPj3McRh0KYruSBc2ltUub9iPxB36baSwsGyn9rhBFszULcmPc9t7dCOVzTs7eqJj0YpnbqtrmDC4qkM805OriD9TJ69xQ4zQVyGnPAViWIuMvouXGUxT9hH9GmjV4y43KFarKDhLOHAaLSC2qa7mvE9v+cDAeJncf37xfUidRrC9shUlqwWQqcGoClhjues88wiLbFUJ3aq1T3l3ZKWh5aFg3USBH5W5Xv75FWNBsLFGf18l+Y3DynIRNIYT5f621u9aTfVsWehay6jf53eYCmuDz46TVoZ3uF7ucRnSA3e3SHAVfteYQAWThVSqyWk5+pmRPweHcSdfb6xfvCxSeoi6LvWaaxTb7jj3JBWSJ3/25EGT2wq5ix3d+ie1fY6LB3w166HiONEI7EhLWST6BOdz3TIyBOiBLfe6y99DMLBfJWCyYEJy1MBaDWJ2qrZdrBMTLiu2XykPbteKcb3BPZ7xufosKFXiX3OPfb5L1B5BtJlcVGRmC6pEJeJk7ZV4fwZKkJzEyqTsU0W4l9+bNb0BHyrIDVlcgUIFDBVoQE7T6izpr39ygWS1V7/QAnH4aRocvgvZcRMQwuM7sk9aF9k86JF1asymAZBRbR/mLL2SDWe/x5jm/kEczHahLvhpVUg+gvoEazSMqGuHgzIo4pn7SOit2mblopji0lznspZcRToOE1DM8tyXqox8GyBU/Kd21LTR3C8EBH0MQl8dZMcRp439Cj9ivpcrvYXowzYAGF238jkcFX0YIad2fhPefN+HVuiiuxSDAAE4ek7iNyITHSFNMYY8ylIxnmny/F3UWn6Uuqsk3OgcLISXVkKK3kCgLg3bgQbDW05xSaLdUW9HEFWd5iUzdFXaV6QajmN0HXbcg7KfOFWjC9burTg7e4utHMKGrAEShgoIP935ztqBZqUDfkAm2+agcRLDnMLJpzNY1ra+6e4avMJZjonZXKGO9gGNUI5YbTR6Lb/qbccUMXV/xIEGEQ6q7i0kupqzDy4u0tY2dW/53sCidmK95YWGxUBiYBogFycxHXdOXl9bmpZmEEt5I6OO9SZ/uC3K87iwTOAdp+tFnLBAEfYaS31LK8w6wOhYxyZmAvzPFI5+2K3dxfoJvrnuwtrKCtNiMV1TUr9sVazXLe5itDsmLNM40NcXHa2vmIeyGlH8iLgPXHDcKk56sA0i0Whp7etQU/SknT1H8NYq/QuM1OJ2YpljMK6/FL6lBVUE2gfJA2Ic2Zf9G3IQalApkKpqu7aamy4b1ughY8R4ms6grrMTFr9XDebl5r6fKI5hte63FzANn6bfq/vJ3Oko8JBcCp7ORaJqK1ysphGtteTRuCS/fP2JdT5oQNuNhbtjmKmtUybfovb3bflv5uUbdKnjUsFNGMVV8MWKJ2r2XIqfEEIFPf3SgWNs2d/2WHPpUDe1iW70iWw5iLH/aX6wAiduHLnICYnPiWgioVHgqaO37MEhDOEGCa3V8Lumh4RvEDPAayysPwGHPf1UUxODRqCOfRqm0Zt+TQ+JR/VRPq83xSsKBXdrovDFpc2VKq0F4ngf7FM5EYgZZk1RCEhLxZQ+0dj9pDTMaCmtG8CeixrWuu1WH4Hi1FzwcD5f6vRz73tXgb9/3VhGJNzI62XySKN+fRvhzAa2M8N6Rs+XFl8vy5dpUTuSe8adktFBPqtP9ojfsPK7ofx0ObiJX/jL+feVoFgTOrCaX04esp/IRxPTvZvM2N5JQG3WmZpjPZ9Z15+vnSOF43lTdZAZUU6SEpRpxAiSmOYH8awZvlFrnVe7tvbSvIrtcZAmo41DXw/QpjsNrYTIhE3fSBMj9QUvwjpqD7d1Wd8zGh5JPWF3xf9Nfuy8ClWV4AdHMh/vyys47x6D76OkOLKBplQqwiswxq4I0BVNQPOBIZg7wkOqyUZiJBT8Sk+pk/mKS/3i91y3SHqY0da72rC5EOOgSkOrBsXqc46VAXKlgERizhsLQOMlQhllgFDgsWXsD9tm9GYsQivAMXKUHr0AU0CqP7v21I5ZBpcXz9TwdXYG1SYbi3u+oVdi31IdAdd73drAWXsZyQ2LyXmnxkKfDKFBMc3vRAq3cQLCM8hTCqBbDZ26Uscr2gPc92sfq0qohYqG50ZuNGBcpyoDUDoyjuz/dOJq7J0nkjyxBT18KS5gDqMNeZVHjvogT61MnKnbSfk2mNHA8OBZwaPba/SFcUH2ieZu6FUXftiGtqCh85OzH4UUNNI3/Xm1tHUH8j2vQ2Y4o1bq+0HMMt6sRHX4F6ixazAHXWsMKgcxRLCN0krIkVtjLTFc+/aP6DwdzG39t5NPHFVbe5chjZfxPekclPDnDtGIahqJnSwdsM5cqsP2e1sJ+UxIwebJiWE+EDrRAdrTY9NJhu7WRMG1YA8x/HADGblFUI2+b2o4MNGVlNhgt29CogEKCjVoDlArqVfeUtYcl8egQkt8jxMCtINR+RPj/mzBwKNkJjB/DINXMBx84wGdZC9xOL8cKuDwzOHX2/Hr8o5/NZKyaPi39WoNfCHIdmRdH6UNicoHwT4HxN9W0y45CKmIZQdAiK0kKrou/iTmWFP3fphDL9RyxTMiOu0DJDV+0xy+Q+e+8mjEukRWZplLreVCKCckUROth2EHH9Ouxkn95uHr/rb1KknODBHtQL5wrp+pwbhNQ/9TCEBH+hFvsthRwatY54tqAR7F1JcO+QyXLr7zyl5YylRm0xruceWU+jnecbyeHd5QnPmQvSL9WbK6ofybUdXsrOm952fjnirQrRVGCMBmmIHBbzKpVD9glRHqo36hqm9aUVto+HMMkxWLnLduFlXuJa3lMvB+cvbb4urhzGpR/+a52L85M9daoIY/Suf5RN+b8LggA/BZfCgCnGppZv13qDUJXy/bNLE8gXgUSc8UiaGW7tzwiHzxoNLQ9WBAQpjrIplLPAYUD2ozu7C+uWtOD+QsJePpy5wqH8Ol36brxKPZBPu8Id1V6r6RTwWGPoFbNYRN85WbNdYp2Ll87a+WdcRYXFHlehrhgtSi2179/MnFODwM4xJc0B65rrtT0oSY9YrjMb6BA7p0MHka+SV/h6Cd4vVYkeYmjD7nukUOFUKiWpruGGCHKg8TN82vG1/yFfHGJQGnOeCtMwkaWxIzuJ1sDeLiGamXZYLHVgp4ZlUEHjuVzWAorR5IvdzAvFFIS4+ZuvY9qU04BjA4zNLzI7XalSO+B5mL+CaRSjnzF1QehMHMaHYeaZKdYDViTU1IFsIfB6tl8B/Eyi3B3ICAtBvi+hp46FF2QwV/WAb9lXWU7cuM3SmfKNk+VOL8nlhSgV8cv47y/E8SxVnk1pMDJ+ywZ+4Ty+Fy2m9dGPJcaGbvQ+jbNkuLsKzhmZrmoDysVbp+L1huZPuJcmhvH+xcS7ROi/lzOCLAjOpjixO5hEA011c5sDlls/57vYA/rjShP+GfGVkTnnXF6g/i52DfPK41nni+imOjnBfHeuyQx3MVRDfdWLhazNDhKO3cueswM2uUDT8rZ3scxCByMN/UQaiJIWPDmw2tpW3AuzfXu8VUFSPACfdYMVdnW82Dw5GJB4YVKRTdJL/+FskwDF+iZLTVUa1tq9NU8+t2ClkH6LLySZLMC6YbHggWTjWrrAyKG7QiSu6F2Pd4mb8e8UgfJlge1Y2FLbI1rKUSvWsnSzHh3qPrqGyvqCkPbhLWfb/AY37BOrLOZf1yX9jnOF3048yWaYXD7bREeeEaFi/UN6uXhmHCtUyEf3LRxFPL7LScKSlYQEN3C90APSzLbfnI86na2XbLq8DvEw0BgzxPyCcxUNCW5d/0woDHZVPWhVMHEjaax2ceV4UMlHcR7yxVOynAc2GlOd9zkPX4ckPXr1jYvbaeXOlDvjksShXcvMNzijYjW3utp12RebLAU+BceMLkjl39rHCwP9y1IBYllpUVY3DVC39kTUt8jHLJz6X4j3bZYYUx82lGzXXfzWkB0XFmwhsVxegyblGA52FyGB8ZNEbJL2nLATMpXQdlbnE3AZE/7yy3ixWMT7QOY7VkW5uR5t5FngdrHa+adUenW0zyo1bzYxep+XzQXj9bx5Ovh3nz81/XsakW8rgAPxbnMUrQWIlDcT3koouChO6FEQg5PO44wmocIhccVak4/d9+LF+od/5HMk1yAi8mjYZxaoBC4ywdwd2utU0kjGmSJuhiPHBlbtzo5XeqeIyjeD3pRC5OZe3wiK2iP2AvluFdq30z7YXSaH+crM3moNz4tM44FzErGyiNpv4crrDQE6HayGAJs56etStkxROyKs26wWXltwNXmq5QmcVY70I6iI5bHAuc8xlse+xlv3PX5XHfcZnBn1GApnQNSjxOzQHMkXj2lvZhlGrmZ2hza9BLXVrKLD3/vde6HPLm4wFr+V08sJBW4fH9PECKdGfnsFl3wQUxhqgdIwhlfYGOIzOuUUFezPcq+g8tDYZ2d2WAFhJnWcXm5pGOXjB/5Ak3q/iYEt0qWS2MdJwi/rXOZXixbuJdQelkb9Y7F2qxKl1Ax0UNMMi7PpsFNxXLWJXu29W+KAMt0HuPQj0DM7aGBXPIQMHcujkdNuxzQ2F5fEJzlrTJiUR012f1JKOkSqEMNv5pPE2vka+BX/V4kPOGtu7p4gGb0nd26EANVxk2PiOs3D85ztPJsj9ebooFWukmbZhS2JPSGDZOB6R6YV43z9mQxUjUlJkWuh29KVTNJtGe5qDob8b2i72zdbesU6Vla6++PmTe18wV+KfVH6Z+7MNvXZJ9eF0bWv2uBTjtg5h2o2lCnOUQ4qM7ooIavoxKKSr6ozTNaG9Qr1su262jDDPC7joocNC2cWx50USO3vjug+e0OWODcYYa1rkp0HkItuKCRf3T9GCexTijU+QwubW4QaaxgKVnB+TtuMpE9iDymeS9FLeiU8N6nab7KZCQp4R85v6lWu7L2DlwA/3knQp7Km8MA/IgS4pIJzjhLTZPJ7KSL/3inbO7ma0A9390/c3kSHo9sfRa0ICo45AM2aF6ypqzVEUgFtTAtCuQDUnMbIC6o4Ifb8Ezd2NEDDiFkiZ3CNeBXQPCGobyI7kRX4K98N0hBs1nORnJVzSpsD/OyOhiVekOYDyjiYmSOrJjxvSVF5uuxDOh3OvGHgL0ZewV4ELpsa7AlkUR0CNrfxJW6EkTpiFTkKgfCDJF07Dw2WfHM8CWyUGJbDm483QzMVaJP6JQcoCwXfFZZHuCD0NXdpDAK2pnNQS9SGEIV3ITiaOA+U5YzNIyxaeISZNZCNeyigv0hlRB4nKYmJfwfJ+jDa3qh0oP1BeiSSU4+hugTbqrc+IZzWdxbP4IU6kNcVMd7IbsUuL0wAhGLLeCjXd4pGmJx3YwGEOXhwnvNiNaNNY4fDXt9dul//qoNb1yYgg9yjmtCkfKzV1AlNdejgSdqApUeFbpmDd5Uk2dgFXoWojGCwxvqjVFSmwRXvDdm8YTshJavrT/suAVg3uG8IqjY6iDV27xa1UuLVBa0w9LGZQEbmL3hQKxdTFVivkb+7JTN/EMbqTwAnshvUTTwzBCyFkSl3ViYaJACK2srhN8JQ+wefLEjm4MgvdO9qgCgznROgic/jG8TsMWS4w1R9gCQJMPqPyD+kop/ixbd0ppScxfRTzAUoqXkUePTZO7UvmrU9Z0eb6rlqWdaKAqTi9KVV+hstV9J+wXecJGswJcpfPBibd5LpHm7mB4px3a4n3bXA2FcH7Fks03bYkaFfZOjzkB8JCFdS4uT6cCS7S+0t8KYCUunFOYi7sXWfnTgyDoKBYqSAUdi94P8YgtF2Ads6bjT6JCzm1qdpuBIkvFSEH4qY8EWVlMhWcoI2Km7sO4NkRhEI+1jYaQEK+QWrDP8UJuwLX/1/IOW/WLfTCRMjxtubnma7H+OJCr7JJHP32j6eykWc2X9GrlxERNrVdMKlPgtXkxbdKscoasH8P6o5/ojbQNxZTirq0r12YF7ehiem9jwTmIZtRSNdrq3B4UZajoTA3EY0kvn9BnqUMCahy4fJNzyItyI/tsmp2JbmQrK/VX4nqIVIAukLR2y4Ge04LbYQk5cvvPjoS8sdgdVi9if55Y1WOto4ouhjfsYXgcwf/298Tqf1MdtnLxQqtEMIgcmI1EzPs5pivuAdQmap1vbFysajwclGfvtzBBT1gmwGdbSh0ki4pKktheQCgL4l7trAcJCikZgGSAH0Vyep3chEG9b2bzkUjEsFp0MdQatfy45gVU13HbpprLk0m0tkDo87uqFsoXNT3YoJnleqkuOv/OhcX/+Q5IltC/O9OLUOqoylkcfpYUi8wJydeAYczf0uqCYUWLDQtWynhxg11RYZL/tkfU0gHJMdWHTwRCSOYKmnhR3KQyU3fwsnVPmATs7XZuAC+83sWsQemfwLllR2RJyfiOL8Np2LS42EiVMpFFcxUxJwy3aKbrlaGwCyIzEb/XqlIMqqW1qUPKdtNbvVrsqtktVhClvfhfTcVTlqedD51skkf965wTLUl4Dcsm3jDLh53DCZ16C4Rp2eQ0Zx75AE5/8TymgcDZnnO2V/QY6CCF6KpFF1T4kCIMRZ3zey5yFxxPB1OE75LPDZohY/HC9IZumQ0mGNycHJuSuXLiE8sLi1U4Onfxzt7Mznkg7TnbfHp6KMFly+NNXhGgeL2hHZY72+IQ6Xg3dD3LiBbuhqTH/GbH1l5c81tUvbS6ZL3nuBtYWOfEaUMcuXs3qlSRyseoR1xiUlZhTelNhAN6jMUNsozeetGyk9qVsu1/TxVVRsvLZajJO4eyXYoz4C6dxRXGkTY9Q5VTefuEs1D/7cZdOTOdA5O6hld+PRNVLs5OY3GVVzy9CErjJsvmNGmW5Yd1V/mjShMdXrM+V/JKgLVx0LLuWEB7e93FuV2UNvXtXUA0q7F+5y2krs9DStymhL15aTfXIheBF40Y/x0HbGgvdSdeacxh7yJXTTfWm/Jw2am9cW2QDCqt+q4+ORL1qrdcSzhJBYbCn5CGhrxZT4EctxhssWcbVQWTa73GY2js3JG2dvx1nH+4406Ys8aWOL97RtptbdikRxe3vRBIntzm1YZBRIwX7KtseWsglLyK/hjYxk5M2uKxudiEaomcvs2/x7AUdxYVtgIPZevmEoiD+cXaB+EdNwCTdqlLW0LbpyAxWu1EgE2gGIOE+jfZ3IY7XFB4BCOe3hMxluakM9ejTo/CkUApVA3cEVU7LrZxJ25sKQSnDIzPnI6gXF/3rScSh/bHO1Vr0ds35DkrmxsLBG/jZBXMJHNs86przU2zhi4Wu9lCtrw3BcncxPqELTFLQaeNLXSu9nlUPmwa5flmxtFehaZNCu+Og9SZNUZLaZkhqTeJMdSYrGKy1FrC9MnoOi3H0rPhFefHy0sT1/Lk97GwxoFuVqcLe6F9prVR19wWJSB9QyEO1YQn+Q1LzaYX3KV23OAOJWHhxVcwPiFnnd12Fmn3yU7wq8jWVKpxMePLdxtGpExj2pbubeWueEvmV9J4nnsE2LrpvjQrbDotD/F+XGOja/blhLqwKZ9KWp3/8Af7C5Z55WdQ37c4s1dz3R3s9rbOQYPmQXJTgpdfExnwSlAc8Zav00h6eAL8xQksxpTQON+TKYuCKEMztqrD+md+EFuddBrovXNNwSJpbs0C6HM9X2K6Vr2fw8w6/mzG2MZSjcykZKdhcLtctJKxnqNQx1gbIRsevivE2yTrS3slhL0uKgiBHbd8vST0mNGCKPeuYH0T0KjMJsnwTSgY1BSvgXDvpci0tR3Knim0woTQ191V7BPdWY2+nZ++KY0ikQEbChde/wdktnXpQ42uSrAC174hIYTszQJ2c/Gd/DapnBqHgf8vorxToQ7rzGLtZe2GcWMjq5kz1lAGlcPiXny3FJ5W2XqY/YEuqk6EZS6xqO638hXFZVqH0UTwkUHFUpl3BBqep8jTAaIZeUhBzX2M+trOSv2S0EPaKR0PplxW2yAfxW5lQDGTRUjTwWLOyE8g+s78Mm9Gvp9dHxYag7QwEfjPpcwXwf0xyzZMC77RlULW7A+zOLK50FpcGdKMnHHXifJOzNNiSqO+dPcYWJHoCcIAl7R5VzOjrrNVT6FJQS/0n5syer+MAUTcmbsKXquJXOqWTi6nw6yj0ywMumLd9gYRvg8ICjVHJA7B5s4Gc7WOPNc3Kb7fMOvTlKcL80Sb1jv8FMlQ9VQXq1gJeoMJFGqVB++opH8CCURfJ2AN9HleGNcm7CJV2wM+87VYiri00kOZ1K8qHNEW4N2eh9HpR9TKMgVpk0DsIKNr5Y5iWkWDRcBjI4wMZQCmahqH5VZ9RbMjpf35EmnXNhfh/s5k3vw/7jzxBFlnmy5oMJPfewkCQCDnpe2/zV55sMRq/2m2PA+iNgY644bq+2IYdPRgKqbuIgLDehms3douwlmJVdwWT5hJMrFsnS9p2SEq2bz5FV9F0uLImDfGDDD2VRsSEy6MI5QjkOSKRXnGXjqhWi52oVnPWQ9oy17YOx9aS/IhxY1ItcQe6z+NI7j00FRajsTeVpGK8IbQpTeoa0/Sxc1bdLOqlXDw2YnSDm3cXUsfCN44h6exac4taNS0WBkyCE/5bc+NPtZoZsp9GIX+2uBOjlgh9QVui640gMczBqkFP4pHPq98I2wf0hxfKhGxAWu/Nh8ZY3A+YLS8lWGtNIrfExbYd2Nz38+XwRLOHQODAnrqsZfz2FWVAUwbBviVDeF5JPBmWoIrbEhGelxfKvGtPquG+o2zY+8x5HAd+wA18B4YkoHmcSyOkilyiqv1mS5v44SD1ts7H6luN/7bMz+eWd7xQxez48LTHd5X+lbNX3Q+Mp5MDM0r65sn0bL6kc6wgNUBeC1aG6bvnHUqGPaBHiXfM84Df5ydcxqY/Okbu63yo9g4PnLMEkWVf7xlOzwD0czg/7NWNN/J52n/Sj5Dm+/kk3T3nZp+6prR+65ndNllnH7tMo3eBmZju4lhcvKW4s3JPHp4cgq/cRnS68pPJePF1e2hoJW59f69cha2u566uBRT/mV/TJoy8KTv/mvXZDpuevnVbV+/N/Fs2Eo3l/n3hAN6epZX2K0IzdmOgdljxLd+P8ksnZ1LzAVNe3gYxgjFYkj4eSF/dV/cY8onXt4f3eydSHaVzCk4+ZOvHo/RSh6om851wrWSJ1wjjVqbFE1pv/vA0VZwPa6QMlZFI7plL0enezQ6nvXyP4QxFZHr8CdREkPNE1fMxeZPrzYnrB9o/XzH2Peyta9TmGi4cDs86dbqs7FVVg+Dsruv/WRNruMXOdPDp8BBbLirc47lkrsbmq584wL+zZZ/6sBs8JjF/Lh3JrwwJ0/d7aUTE9jt+N2p6ydDgBynk942G6JVWpiPJycrrKV8x2pKfd2j+V0G7sgvYhPys9738amTgo3JblWGzJEqjrXM00f4WVrL8kIrK9xF3HmTmlEO+hZxjd4FjvF99bAp+SQ/pQ8y4rwTvlIgIgV4LKrERFw6pgy998DqC4NiMi4n2pTwYKKhIeFnoJ6JuxnEk6EhXFnphsIsSMXvaSfhCZVOGsprRPHJiY+qc9pXztSZmdhPbJ85ZoevthM9VDktj9Azj+PFhhZ1MUuC9iWaN0qbQpgxQ83EaFtKS79CyUys2FepfL7BWzt2wQ3nnGXnGiVHdhDbo+jZYwkiDLc3sHTvK4rPFG+QozdZ++AuY9G4emgwOgfeWh7K4kjlj55EZlXfmRAiRMOtQ2kxYAcsNte+4PqEB7bw6aR5PiibE5KbDQh5IkNQ/VlNltzB1jbELrO+cbojXGeZAsa1qVlth4xEHBwO12EwqWlb3rpkAefN+P5E1V4OihSrOJpPD0Am1F4NwEF6WPs5NFMhnlkz2WXlDZeSpylrHZ67wXJPLHp4DvRfhJlkFyjdjJUsz+dzOAIZb4zA3VcQYczW27MwwX9SME6AgVfysvfTziqKnW11WEjFoelkOjsLRtLtTScy+sH2xmycxrxFjCGEc9FHVMumwTdyUwxBpTCSY9UFLjI7Gh6FL2grbhDVLBxe2KpR10fzHiQJxH2xAATIwQvMKEUqyRNmFxHqPK8DV6anoIhnNX7+9AV6/+M5qB0Mzz3VcpqxIgcFOI2u1WFBl1BKXonzenEriob0iEusmGbPZd7yAd+VdRhUK6QR2+abmvPo08Z3T1vyTOPWJaGztHq9Ajg1FyNPboEiVCi9eKk125MrFUGTcJ7dspp06R08a3hZUUwlEJUJJgRV1Byoup0htJTq4tRZRhG35fNZV5bbG1qHMU7QWebPLgSYD/7PBqaJF09JoQGhPV5nqWc7CBbg2d6A0NeC168Z0rj3DBqU5D0OKXC+M6+9GEyFHV2ByNPJpvQrKbzGgkdVnGL5I7Y4n2TSxPK/UrlfVJipdrmhgiYDC2wsyFbenxXUPMTTollcINwkZg4Hstp/xPV/OCCiK/T9NtjtjDjxZkj9JL20yhMWlhd9LPMmnrLVlOMOK8GiC7FrI3EFqyXrzSZ/eK9CtVglL5W3RIMx2V00FNuwIRLaHcBPPLgv0d5Hz7dxI2Z9zWWatufWWMewVgnn5RMP5mWHR+4WPb01gW9/YHuSxl1TIO15/584f5edvidfosieZgKfP6y3NanGpTowok8K718c3q0A6678cCxzcvH+n6g4SSqW7XZsAM/6Hd4BGhwDfsxUjluy0cEpAxnGm1Rly49VRBFZ9r6rTLUzmQNG+NzrulOaEfggaxtR1eQ6tuxc3Zy8ybWs77TQzSJ5xrLcaFn3gBQCuehy7LDojasIVB/bKOO01hXTIKhlzh9a5A8/lxZDhxfDZan/IKKt2H/TwYQnRo5TB6rKA+1LNG+hOrXWjpqgr9aD+kPF4sYSr/BktXJTaNou0lkMjfLk8qwQ6gPr+EXWsN8GpOB6twbsmW6Qtzw1TodhmqLXTLxcyanOB0Ww2WUnokqIPKoJCKqX8J2I23aAGFwzZbTT/VcVeUUJUzyMu8UOHcAXIcts9+30xxKUuWqpY0V0h1bUfzqzhU2Ixk/AXMnAS7R/gvjnANY+GCbF5EidF8Edszq2f7Tr6DJGN/VeHL5W5kYfy+ToLFRie0rCh8NviXAQBc0viezdyLR/9aLQACp7KW3+b2+TXBAjefpZMc4umca6JyL+v2hFwlh/U7Mcc84mrh5ptwzCsLLk5qKsq3RNdHjX+7zHPYXDH50NShqrVS6LKyUbbswMUjEifz09e77h49dhGGLasfnxJZ0BoSMipjPiYEVDJeF1xM8OdQKy+LCY/liPiA5UBiy/Wxfu9ldPMhNgvbETwQ6LwZaykNql3EIkMYooOG4Gje1S+6tG+O7vEYFanes01VAa+o+jGIR733Xtl8DFvPKKv5TeL4j8KWiyGVlBm5vBMrzNOZ+pHH3FO8sh8oKwolBcrMaXw90pGAN0bQhCSx53MxOKm9C0OSiQAQC9X2sr7LKmPD1ugINASwzDODy5gSbSt8BTrBEA6gmQ8YYXeNVtYKuNTyiYrZYjXmvcsFua2z7+mRvrsyJCAtTrGw+KxZuPRAKAETH6YjEp2v75KF7U1WVHsEPfnDsgf0BqpFphDQNM13Q0P0cwUATQqdk9UubUVDlxRh/9LTx1jLyJuvrsvuaJuYCyoW7XKeqD1e6ehSPCMNubS6zU+kBkBGVg8jcQX/axkOHv5SDF1mma5foZAorwvcmPna0CCU+NFmxuOMSnqjJthuXktP0TnQnDoAkFCt3doUg8cEies9G8inhY1hh+AxpM9RtCjkfQcMcrzrobzfX3z6OC5eB2lMol1ATNMzb5KBqEWg2J/4KefaP5L03ebI7me005FlAplWrKfrA2hdnbquA9ikyfUbmXBP3ypImZYXI6QIf9Bk6qnMJ0aZaiDe5Tuc/ti2XWGNLA/rnHhrtQwyiM1mFeAeDlVsth4yKJ4+OEDww+ZhcmCjpu+521GARF3O46cGt565CIaaRQG/2YlWK+ZUqnPE7GIXJHBIfyAIxEFM2IVpnabLFEcYfb3HOggzZ2vMvhiWpxMI2x399rDjZbTleTvSeCYlM3Zclj4BVdcaZvUjVLjAo8q3G1cWaBSvYiMUU3Wcq3hgRtDNOLGbFcqtgYebiEqQfdItoaSytpD+YQdAMuBkTDQwJmT/dCo9lhTRA/IyacnTRSNqTI62QymVxpLJ0kXV+eckSwRoi21Q0fACC8zMWRzYubfCfN4LiSG2GW41HPn57fiPVhys5xKSHK4Cjx3vCDWSrsKDVsWAOLOcH30TeXHs9C+nZwEnJU5fCLHbt1LShOpa+FpvilfB5kq1xDfStD3OQiD9cO65sUP8/UrfL13MepLF9JxaXpsYQqOkbRlsu8JMBYp2lyQsQzCuuchiCcjwBV4Kn3S8Zldy4bsBfiCPmJTJr+vuCENLK/m3nfuR2dKXDFxv2FkvLUe0jGSCaXzXI6zm2nl6JyrjcuM8XLJYmUFWA94W4I+gYKY+43J7ghF9hgN3Y6dceyRQmbaHG3r4JjMhN5oyTifl2Hy+B7cx7VxaHNbk2DDE2f9fZD8Jor8fVDUbIu/T+Nq/LSJmeDG1UqWtcapFJuzlC3BzBWEyU2pTnVqYBsAcl/hlldMqR+xo3xxVGyvlmQ0RCKNTl5DUC36ZIGK/MnFiteKf6hySn9ZM/d289ZN7DHoPlcJyVFn9mdzVfTuOup9qAWIPN8bJB+59+e1f4UIR6zZ4dwqkiQIu9Q2A4UdB6jY7RFOSPRv/rGtqWf2ga/NWtKS3ekTZpgNEd2/dk/01QZnVEq/oJX1+r2c1IZjaQA2VxEH7JHALW1Eg5W3/CNg/Fi4iilGpHzawfp6wSVKahkctTI7nhN/FyT/DAY0kbQmhSIKiZxr0WbjiVp+GWQUzQyHfscJKXRVAgBfAfwa01LT+ihY6krvRq5dCpJ4jAJotuopigHFjkWwyjuHhAKrQd8nb3B1Djz16TsMkZq5S4NStUjC/NMvJ6/Jlx1dzlRpg5q5aB+zffjyMeMACD7X17B+UuNCL2b6n1VHgu81Xs6tpe/l+cPlFjHDxzvqiska+2MfyL+Uyv+qb91pAxlth2PYaXAr2kEgLZsfs2vv3tVwtB0eCn1jo9Lbv1OlRYmM5c4BMTIcdJVBcEnHu+K/lU9ky61KfDs780ndT19Ct/+ZPJKAOfEgEdfjx9rvw3tzYOeRC6D9HXGXDPUM+0H9XwjWfQ2DYz1n1hyVh7U31bbT1v4mu6zBMvUZ+a8S3rzPIKFmAPL2Mi6Vty5TTanpD4y4DaWB7tTpEG0eNaxrenq5B8l2eAdfjQv1ECiYWcVFf9imZc/u5Sz+Tfxf+9eTOLpJpa4CYTAWxdJLNheSMEeZAsm4lO5Cw/8VS0kqe20NpvNe+ogR4NU4WA9UwrtutAJaByYptGoeiUNOQSIUq9U8nkuZKkdmPiQyqtSsOL3ZLini8YVEuwjmpQgncTX15Rr5hj8R9QEB5ioM8uogpKvjBwnWCLx21TOb4Jd/HOzchsLJx1qwRznDfDFe9uVRRx3aiuATk2rryhpBgi3CgV1b+FdBBI3hcu74AJqfLws4Os5Ad1EgMgA6Dt5Cdvoyw2RQBsnpNvRsL34MD5zuYU36f7Go2xpOIWIBNs4If1F34GlmtyA6SpV2c1fBrW7c1TLQ8pw68x2b5VgXG3r+3fYg19LiMt0fahj8F4AYvcY0plJeYclMrY3JDIU0lPJb5iAKx8FrP52IOU+801vp5XiUzWPMBJe+SF6RU73uajGdUflcPcMDb4PF8Eof8QTnUB4qhg+k36g/r1GeEJFE/3OXfBMtwWWmCbdqW6+Z1Uzf6mS2aNgk4RYbjEJmdZnZIQzJIJljse4cLoJuORqRFgt2W965gcybqExFLAYMEZi3eQMdixPnGjmcXd33VzrSMJ1SB3MTsPz/MwkkxYxgP8kf9Vq8fnig6YyIfp8Q1DQX4VBR2hKJU3/z98AXd7KwCl8MtWChJYPbvvcVzGgdupG1W7JqmGQ65NN4iFeYBfZmtm/HYlAADVcBnWch9iS6ih35mYBgaOazbWJyQv8cJwYtPfOcQLoDdaqwLn+6FharnnWvIKXb5Gl+xdt+fPNzwc9sEo+f5gClzc8lvixC396hhWkQ3NpgeDlqc5uaI29jUPRj3k1sf0RKwelMfKMjl1OGYNstRfHivBlSxKpK+11MlABWI3E+uWSsyRr56dQxMtY8KqrSVZHK4qGr1KCRlnQzRr6SLYbZG35y9VNsGHzwq51ftJLo+7u7fvBn5710ygU6KH3TDD4e7PdtZP+HTWCF3wURFJbnLmUAaiMXkEbC/xJoh/NBGAOl/AfNm7BU0d1bHp/pdjQt69CrfuvMvzJsWGAhG0GbEylw/bVWKtttitIFnNI0/8+jnRJhRdfvrBitDSiCCpI+HXVKEI4KOpMbz2ycjbPjRpczNzheiYVF0Cz1oKdDMgIB3oc5k4uYDaYRgK9VtV71v/JbXkQe+qAq7h5BI/+kG7Cj4DIkyvhtLEHLY3j9TPCS5P52EwTKnrUmVjANa0KSXtRKI1RhHBg/1OcU956snebMylNI47DcP0yJAfUfvA9bjCjRvqmIVGZuaSOTMWFRDbcWumqKhmlpSDeBeT2Rkwn5H04GQ3XTnqEjodm9QJN2lGx2EtVvi0p7/6MZNbpEeNh3EhTiaXNpPg4wV6RNm+ZizmvHj02TwulRhjOJTzLJHefgtPckHAoNntldJVLyX8Sb7p/BvWa7YCoNFQEaNP+QApcm69+taFAF8+7EoMWP9lHQhDTh/q9BsrVEm0dDG4+9znOrmNVl7AXrt+QFDdL8vl0l8PoLkAwf1OSk7KYdIJIFAqkw0OWVcnj837mq6h8ZZ1NurTM5G4vwJG+0CGD0Tsa8tiqd1Vm1ErFon/wRAWnkKcNLEK1a9gB32iXUyPEJDU41MZ2VYc7JOHnZZwQhq2De7sMO2xbh3dXq1Obmxj7P/K+6GGdvCn2UiMEs/b1CAFlgkZXWopmhVbnNaQYFAl2YgHFH4qSe8Fd8kOqccG03y1sC6TqviXUSJXFQQfEicDRXAMeUggvnE44R7D/bXSkN8X3RVGrLWF+d0jea3NjMNl5J7P4SQNUwPQiwFpKIE48aTd03foX+3A/dlH8cYHJHj4Iatd5KA2YBJxc14mJD9PCOdozpwbLGcaNJx6ol9lO3O0MoS61vCNNXakDI2CDFg0togbT6utqx54CGaXaMFO+D+eOG1250gwr9DzT35oxc9TsuCg4LWN6qw5gO8Ou6ibzHTgUvo2IKRtbRAlcAS6Bf7pxZGph8zKec83MIZfxSSUDaDnsqkK7cd8tnbdzeEaRttD68ZYNZntVx7mAs5p1o0r4uuTNB2DSAS+64muQFDpmFdH/zvpXbK6hSW9HvaugdeLGPWi3sYFl+CEz3xty5Dy8szVWPt/0q9otJExGgcMj/NTGJ4i5ldTrrytb7bavcHsm9MnjKARhpOiO0sccK9UvpN2S9wJUkFyypgvajsIAmP2hyJW9s/i2KblLwil/IOdM+uJKVYFsX8dr1Z3wI2YoDWwHmlphkr1bQjvW5zbbEIrBY/ZPd5dIS6WxaLCZRuN9yVxiSeBdGlnVEIaxW1FatWmYMQMpWW6d55vwFCqweu/ozyXkpTvIbf5m2okjmOIR3DekyvAUbU5W4mqrbLiU41uWajNWbeOM7iKMEmbavCTR0iGqTCUhKYKQcs9EsGdmzHlEr8uqO45msAcqSlY+wKwj4XWP1z8NWvnyzXv/bZKjyGE3FaUV5VMZEpApbRhyU17ja5Klkyg/cgkklMuivm+J1wR0PBkzf2IpICecjU6mru2MtPhZoc0uKo9P5cE61LYiu94QQnTaHh6SLOJVficIfmGB9WbvN4lYs6eI2+U9P2Ng8sOarAlZf63W5MztCNl36gaEjp0bEzdsCpieZnKF5ryAZ0S59H4g7oXbmACN6TLWS7UOjDg3szk/62bmHtOHraLn6Q0IMmAuBkk6c+Jr2anfMQT2GBKtBpK+8V0pM8Ji5Os9WYiLX8Bay4xp1cmM122H/kjcIYe2FRkJBL+adZiwi+0EowDUW/iw+KkkssnNXAua/PrTd6uDxDNmBfATNSqg93HzgMLBENP0efOZ7ztCkKSO3Z6wxqwXw9yJKYBIjRgIWf6IH2jczrzqPgEyv0XZXP8Bie1XNm0ehj9KKL4C1649VYyt9ryME2ekpULZ7eutQL4CIGDewXxggCFlaRdCMnz8teA1ZKQhc6c3WKsY1q6Xb4pwCXhPWvQXYZNMAHgbHUGoEnXQr48joclxD6EPpyc/2Fw/BhgWlxl1iB4EX6AXb2zO1pwg41bmTEBJsBOHgBNWAgV93HMXrA1oSayMiADXfyce2Jg/irpa5Qb+TqOr/NVUk7U0cYujsEULHZ4wOIyPkQeAvNRDvyiDvJgDJhkerYTjuKIHuBEGTwiHXMe0lho+mZIsLCPpnJeGVAJte330BRMGMGWZkvnIX1o6u5jcuq/kKnIdTDfdghpmUQqHe0+SxTHb47IiY1t61byxmr2Euyc3RrKphnqpmaYvDrCVl1q+J43CFYid1qMeVm9iyXOQVqA7di0YuW9Yf+scBd6/KyQ4eGccqaqR+e9fZI9ZBAOZ6qYw5lBzmHD7XevEkZgDSt8PTCx0i1p5/GEImz50AD+e0x2TTQhaBEcOYrh3wvQbxAOx4w2TYrAS9jy5TgLyiTtXrlxZVTW+SdZx6YTo+ajVNHs50xKIn+3ZiKReIRQVXCaXR2/bEkWJzlgBl9Vu26070QHJY2RaxOy5X6Nnf5KS6ZZNBDWORgVlmQ/1ea/9vFWogtBhobsPdzJLehqkT+c/aE8U0zUT5a7WWpx/JTW8IAnP2ZKNz3qtn3aU9ZD0Rpl391QRI8Z6LhfnTeroO6bTRTlJkIITHmLwdGL5uvlQVrJw1lrPuJLwTiB8c4cNqUN57qzSWOy1OPgUgLOmEn1czN9DWEqKQjrBg//PD17MyeQmObM2N2SLTy+RdPcscIfoLNXrhvAvK1ctZ+9mRiLi0a9oMo8Lg0nmaKkmCuD3cAOxIxzEmMbfiDp5WXqg7u1LkVfTvxMyAjavvdIHfzk3KBkYiLusQQi+JGT46a62IS2FRfbKHM52ArHTm+AxPSXSA3F59wK5WYRXZ5iyRRiaC74GTOc3UgU8t8ko0NdKkejMu9qaVnuMufINKi+67iDA7EpDNt0dbXWYkJwYeen104pRnuB0CqZNpZIWE9BKSWpWiAzXIcIvo6Djqb9gKOyvD/nxXnPQT2sel8DxgEXl8nqC/ekqGgLyoFnAsMlzt5gAXPQrXMcRM3flkbRTQXcQRjxtOemvk00GWwnELJrK9censGIlKq40myevPT3q6x+IcRdyi5ofS7Yo2lRK3+vcwGQ4k0jduBiTxM9Wbfg9jzvaiWvXtTZuGwbFV+OYfKlZiimO24DvZyLrVaKRZPoLDUpsAulbAj9G5sOkeBVbpSLsTOLlqLYTPg0ySUvjRBqR2ybRUWCEWIvWAp674ePTyfwl76L2mz2NxOxF8LoYdiaUDnd2emlKB6NRZjct67XNHsVu+Y5DRf91IBefk+0lZ9g8h/WfyG713mQ9YX8Ws443H98zYSU8PElVwTNKqFHMRVIsIVn3doCRh8QJBpKi2K0PFshHwP2AVOS7cSYtTUfAfvpj67m1oQm/wB+faDsbz+ElkZygBpdpk5I15qmYYREStjosPC3zg+ZZUsYrGBXtsjgsJib9itsqs6FVSNStl3xASGeqiAYUXF4qEY/J4piagHeJR7tlbdWFL/lQrkKFT+yvyRkhhGaiZMn6TFysnfz55wUAuHYq+VWav3o1yTyHRF2Z6esOv+ECHsCK1oTObK7HSMpApP+cTIJyUAvRLJ/D7IQKIUfZI6ckNFPreNG/l0P0pUF7h8g12H1c9TGYdwODG1Vut9E28B8aI2IqLsFb+Se6Q5rgCzy0l2vmQsZg7P0Gk7c4rilUYRRlt4ZQgiIWCAm+vZtO5FDVqLdCbV1hSTchyiyqW2XNreE3sJXoSs3yN9rZhoRXtflKUr/oA72vV8ltsFPOBAMrAZDjT+DmA2aj/ZidlwFzqzRV8pfQhWfuDwn5ktyMXOkPjaC2cZxRDzOXKX3K4TZZwpxQz693nsb59bBCMpEvF0WFgnIvioTnvfvPN9fTeO+stYnB32BAl48AHSgMgd5tPh4kRBN0fzw5pytNKG3SbZjtDR4nCUVP7v6JJYJpVDHTGNojaTxtJM9ljnVWPcswl40vaJ1/BGin92iHP6tmevQva1O9P7wM24AQBuyStD8v5VyiWXDvmpmjf7saiMB98kUPqaCVu3u66p2u1R/YhH8hI8Xj5yhiOBeqG3KtGimSnL6G26b1VWv2gAxA8JSGQrqz6F6gw+tGGNILtjZoMfjZRhPRPBWYxYD+Gv1mhAnuiibJO8FBUv1beRnrAMkc6xJdaITyLMusu2EOurO5cz/m/Q0NA5KKRX6bH1nEunpZbBp0Bq8m4+Eck+mO0S9jXKIjtIsYfVGKuKEqeOOuV8OJgsXNB/NFh6HMV2NN0cToHuCNIrLRf2d2MMPrq5kQXXz/8UYIaOopAEvZ9ExdAwcBZP0dVqGfiugwOa3SlHhK0VF35/qkPCPczSk3xjZoPtaTd01wLsqlAFSDlyxkQJ3CjE9fnURH06Og6HdbTfFGtEfaW+lu7w0VMoT9JoBpDxXW06ZutNUx2K1x+HszRoscvzboIKPZjCdKssqFGI/JMcPSNVHlPIO8EfAZd2gwwN0010cKPUdA/zFtjvufta/fGd5n/1wt+vpoXp7zNtU/V/uLKxezIJm6yTbahcH3w033wte7MDVxztcyKcU4e0B0iFThNLhJD3GBKymQYzCsNlUTKkxoRjkFYOhnz/HRrPgHySZNOS83ENhJ5GUBbSKV93INsaESq+GoV0c15mo/zOjttkpBC/VtOZNPGQ3TuCfvD7ToZvjOQHCaNhJVPM+H/fuRrjm7Bpu5AA4HxVtwwRB+7WtMFSzA9nwZ3nMVI5fnnkJ0bNQku4lGvQK+XSX71SBkRM6JMDEL3iBZqqjizG+TnQVEpm+cP6qvvri/szXVUfUXxt//s1YfpA88hXhIn9SqL+wYVmA8qyP9aBrZ7DpnQKVxT2AD0YTBpdzUPD9w7QK7ciIA1Gvvtxj5DKOFvSOltm9LUv7aBiEvqcaxdPujUWM19EAU4myduSwKiFMgI1aKk+tcBZf6ucMfaOHb6Ds1o4/qQhc/mOErCdL2lM1wcKfC4xhfqeQ1XzgqwxXHHV9nS2PMZ9N4xMNCuIAiFu0Ma3Jnh2tE7yhokXJsssMx7oFrB1YfLe/vs/LKNc9xaiLvDvuWYlDI+w3HUNTirtibiKd1IsU8op8BzLljT+M8h8sBjNnbTz0Qh0foI1j+4CPFuHn4yxrsO1KeP7S3piK42ewvYAuDUlxe08caabGX+AUbau+SpK7gs3A6GJmEDOMNAkRbhKvhX9XHAuk75hOymLo677R9s4lWU47OqM8r6L80TdZySAoj8pXloKlMfS32LcOTAdhklVsSrbrrpOh7R0Wq7v0cSAUqOXuMaDZntj6zyk7MIHvJJyHQIoNTs0o7DBxWAUvNXxr1V3qIhCOZ2aUaWAs4LbmKRiErRYn+znnQ+tv0hyzXWgXaOGacyXjdYaQ2vNbw4sc37lHaTFpalnKfyYuumzYuhddEjg9+okyJfggIWdGqh44E9XISjFgXUPwEvT5R7vWc9611Vuv9qMdxe3RYozMS8L4Vd+ons86fQ5L5UFb7xPIrbzo1WHb8qPv01Ewx1zFqdqCKpaQjWo7doGF1BBKMHfwdURdkTkMQacfsPkUDyDQmKG95oQP4k3/ZsCGkQAci4wY3eBvxSPKKHQx7Zm6ZTWKu9WaNMemlBw+Y600IIDdvLoyO41xbd4grmgbLExCjk9JihpqkisBFL4lqptJh2ze2EdREteIzGp5awkOA71IIMcoGeFqTfmsyskDdxNohLJwi6RpY3dkL3HgLHYF0VO7DuC9ynWrvAarZqunpunO6j64pvWoP433/63fyYa3Xiid35o3gsbbXW2HDe6EYA4TKUBsKRwAACDoihDaBgHvPmPOYtzjigXRkAO2LsjerkZlk9p+lE85/oSlB3+5DBmz9Wa5dvbWO+Y0HB9YDRaOH7rp1nIFLX1pO/CJn7XvEBH4UQMzmfobvxdjVIYQj1zpJgSxJ4VCcJSX0r9TlaUWxTrCq0zLVQHT30vha4la/wX9l81kM7KbLYdRrPqqQrfM2i0IXxCG9h1emIou1royzoB3X21FVICbKcCo76rhoRkALiXqFu7rb427ti95yX7abwMFwS2rNbc/lk/GprQoJM7rhnCy4yNESG96XBlZUj6tpUKwR1/1fp951NDp6UOP9b8quhRNdVYwPKP2Ivh6Zc63qctZQ3nvmueYD7d7f66eYRBPSWB+aJSeznalpYImhmgUWjrEt46SOVslelhOGSsL1kW5yJDRy+9vQeSCpm+E+9kUuRV7W3rCzyu68HLCvZbegxRQ4+tWH9OY3grlab3Gq3aLDmlD4SuQLa9N9jeiWdKhEb7UlI+rgHD/oBuoyPTrmdyWL0V1p2IOH672wnEeif1YlQ2Nf4EUM9zViKw6jpL669xFmRY3JjG3rT8iAUjsg6GUJyy7ykAQxft45EtEIE7augUft0GBDF0w+bYKtAZoed2/6m/s5IiTMv7b7MRmBppnj+U+Dcu+Rg8OXs+rmun/r+zWPYm7fk9VO/k0RM3I2HtywkgWsSiS6ueR7VeLADWaEuBZaGhDYfEbtpTxS6S9c8wJhq0YHolpHJtOC0Ag5KGA7V7hVyBLNECxgonD28oAZqx8lOUM1QNqDzW2YA6C9POgpgtG/MZKIN3a+USfpDxJzHDGY57LXDDYvslzR5piaBUU4VxIUa4+Slsco+Mhohv021sU9vdsm1//W/MDYb7h/wB61oF7AUMS8N9xBticsxW4MmD1c0MaNqtUy5FlAmvJ1ydBHkveIaF/LWhuQ9NEvpDC/jpAAsZiWz5lDEfccNP0XynFlnkGLw3jAIsFNUbyLkjFD30R2S3d/lElF3aw1K8O1RNNNcxQd95RfwXX9N3pmtgif/IPYWFzKpNIB/FUBvC7FegyheCLIziZsLGT96+54dpy8oLUslgbFTZ/0DXnjFPiE833z/oC1iHtrSv+3txijtJLs5kg5vRhZd7yXewwR6Ii2x+EA1Hw0f3psgC1vc06D2udfgV3kjF0Js1pXY29Ddx5640z2wrHKH3mlo8AghJGrsf+NFBiQDv3dkkWad6aRXwvYqSfFKC+Wl7LRaDKs//CRAdmtHjlAHeKhaWdf40KYe/bo0/M5cETv6bGXlbbxbhOrofJbfR5yzOYu+CjGrY7XD/COQ8NZPtaDOPVD7j0ZW8wjDJlBsjW6HcwH6olGoryvlK13tvHDU1i7M3PG9Kfx6ssjrimPbf7SDWAhIaYo5UTAWiTotEoTIbRhnKxbzDGirBxm54tkRI0bpOhWgWj2+GD0goMjSEUSVF8Vfh5C12kynO+qrNF/1ef6qBkASCPtO7asFhSnVutOQVAEXyBruJs+0LTHsNdkFsfe+mnyMg+LGPqXja3mndF4OjbDqSiAqq2AzDyYIeBpayskuSwCOuPHLpZ7bmf4W+07pgvg4j4/s3EfWwZu2RwEhY7pRP6GyWmytT0Grkhyyk+5km483w0ei4ElARLg2AXC/kq7Bz9gq7HDrwQYiGkIc+P5O003IWUoRBRI04KGHO5jnN3wXRKb2naXd0rydiRGMFe5GFlt5NyWTpvOoQqIW5lu67eJr4CLrIm2BUaf2nq2SHB+pT/TxXO89IbryyARaOU6EYuklETgqB+Lu9bY9bxyUUkF9+//mtQmfubZk0gqfr19G/goTAwjQSyH+xtXfcK+WdogfE5yum6/lh+98lchxzbQwRVxYcCJxa11oz7jIi0AEcO5b1R7w7myVuS+6tpfN3UaQNrwXAT4ZfFxFhlm5QwvVLfFwMWRGOmypaslu/XGMCU8ylWhLUJrRZJM/IK5X4fgneLoYqyKxs+Z02P9lSPtDmimCFJ5arN00afhU5KqdHciquSRmz5rPhtIlJRQuqh7dV2++eXhadaACIKNkH/1HP+rpKPNojhM+8A1sPJu4m/NU8lJ9J8ZP9ngWmvCFXQn56iWuacLu7WDXhqT4aWnw1rem0xE3KCIrb9KxhmpW1buS7CjSls06dFbjm7CHN/zlTmkVy4W10IMqbn1Zfy4eyl0BQLKRxqss55zFc+noDXFRs3xhLOPi95tinILfl1EGIFg59cVpT/HklujgIGfsZ5v51PYXUOACjFiMrrm5slhTlcTYVVLPQzSlVtaSGOtcORrbz4NhS6q5GOBSzkmQw7hWY7wIuvYUeAyhYAO6rE5fjPKqu3R+WJjjrAKHbbyZJmKBaqUiukMuiADFY3hKzUbylmh314AudQRx6OVDKA0SwNvip57o7CW4Rq87FBioawI1Z0tE4HevjGTDprCFjP+GXBkhgSKX+12D1zCStHA9QDLve10/fTyBUpcdHCznVqnHWpc5uASmJ4PICbzk8+ooh9CyUY4wt+09s4L9gP2B35+b2vXMFSpToacMy3bV0m+CiAwrBOF3cUlzWChlJZ7s1oWlIw3S74a8KoOgu4HBYFATb5PNoTZImZKwHZhTe+WyWe1SFYh4iq04m2YBtGOHnZWPl2AB6KShAEiSE5oTCpDimLt20z0eIh2H2x/lAeiyoBlZVwfjuqYYwlK4XvgfalLQh7QABMKbgXkG6xClLueYzMyR0G9h/uyuuLELcvF0wKMhIBp8P2S7EKeiVwZzub7xGZsoX9CuzKOR6oLJy+SgHHhfpjVeTNHVxAqpo1SZDbS8vMojWZTlmB9HVmE8VztNcwTuUJBn5ef3QXW1VqwLRfhR5xTQBfYikNC2GPC9P9LUYN4b2IJTYchEOygBcyg6UqdGQ1DJnVt6hrmWy3UwWAcp/1rK4DFwhPLO8AC6Sn4DLc8mYgo0EOSxM9shT5LGAzb56L3m+JPrjHFqObQYycYlgMH++WB1rjzEY9Eq5GYkD5IDaAb9LkywgQkyKNuXlLCSO1WIXhbkJOkSxAbiYMfXAm2SFd7J/LUuLoBbjBptFNa1CfelItz+OVB0pTvZ7F2yKXmGO7xW+jL8ws7/X2DrPv1RacdpkbhEyoUSI0Q+Fwn98A7pkDj5SwMUT6iyxybWNHYyYaES8OXHbj5iLgiGOnwhU+PqNDChCuUT6MsiOAmJAgbxRuQX4czmoyknuw3MyOKkSOF7gWOg2TKxhdUnlwKCx0AJggFvWS7i1RJqVahio6qEgKGwVLtmt8EDdoEMkxVC8xs7nsUiXmLaO1xyHwwGxB4ZPLX4ufLoM+owxbrGfMxSfLQhsEikeEnAUSGQT9XyDGFbTDG4ZCiu1xX655NHgLRnF2X83jMU6dFuUjXQ5eTwdCgP07T9a7n0dispWznGP+DpXTlEqEAtZcFcgDKaK+Mou4sTmoabt2jsfIn2maW2ODVt6XJycI6x0wT3rUwLvpjyO2uN6E/X5J6eH5DmDbhsVuykQunlPe7R1vkGlwtxH1YOfEE08JC4V8VMCkh+fJMk03jdTJTtwK6qbST28MvRzIHRkOmXPNRfoI3tSS6Wir1RhBMqBYmexfFNWBaecqrOolI+rmDlGCGCMrh5F6Ks0SePAwv5ntge6Huzu/WA9d4U3GYZBCoLuaR3HW0ZdSqEbpmx6JRIJzxbUlIYfuNf1p9SKMQ93CK4z/u3iPaDzHMSAEifjIKfOJHZ8cq0qKs6mKmyPJ6b7PVB58t4La1+57W4ePY1JswdhdopnLEXQ1jh4PmlCKF1UQbQZBXEyf6OFJgiGBnTGAzWUw6kJhz251RIdG67QZCkPTl+r6YkVm2f7xKIX1a1y8FHRZ6zVWHf043p4uzVGc5ABwWE79V9giPvldhITujWS23zstSCLW4idhsdogVVFNH4faZF3H7KTNf8Ic694Mmi1WmnZAxgF//+QaROhnNrrcHUJy7FkhcpuzBr7kIPD0KIDn0z0uycM5rgY6BSVmtyyYq+bY0u4LIiI6zoi5EJyApYxYOIRbTlnR1bRn9qOq8l9UPlOBT6NkYa7x4sQt6yO7odhQuHGCnT61Y5Jp02sXIv3MyEeob36LU7M4h5X2q1+HKMQQk4wiTqIlJeJLqH2M1NNYgDFnQX0o9+djFmUOT5Kk3oY/glPS8J+nuAaEF+5go4x+Fhj2vEW/h3AhBPf+w/kwBNLijEiVgP/ucMb43Afkq59v4C5a7iCrqf+f/53HXrjl+wcIVgAex7HZbBhwpHCq1jbd4sinHEHd8MgiNjbf4mzLB+OMXA8/8k1TX8Xs+2xY3MTbIDNk2jhXv/WVNT75HWy9u+/8HpQ5eOTvw3UWAn3153RE/N3xMPDvo9cJq1yHxPQY6GqKvrg9c6UqwgODyDHJfZ48yXUzYpECIRNBDSG7lE/FPzBqosD4q+/TDDTsVC0ptY/1k+tgGWVYfVXPpIQW8Un666F0YPyIPV+cm6x2JA/uclLfJPgQ3YcWxiaulR3j207mw4nnGnanCbPiv2c69c4BL+sxWwWpy6mWwby1x0ouofBFbEr9SGXl/bmVsv9FX7Z335Jq42L3BggD3P6tmeJpd+VwI8lFg+TiKWagFh9GtuOQj6q4uZMukQ0QH6iRm+rdsRByv2tV5ZL2YMIzMA4gJ3UyzGsZk3UgA89GXNvyyAqbiqmPxS26eL4lK19e9sLucDPpI3MbWuIDjRBUOBnR/f7Bvx/4LCgtNYIjGXu/bB/mQ63KpE8nMAV4mrL9lrR6p2TCnzDHP2JBMpsCJGJCFymCgFN6W/0R0WIPrS8bVAKnG1XtiZextqgjPIjobtChnarIHOv4kVQ7CdmWB4IdN3FMmJ4bep/rZpLkADl9J9u0nqFKOOiphrprdC8o+9nEU1SrYLTvKidim8cch0dFmqh8W1kd5qMSjnQCMOXHqsTT9JENlCgITTR84VTz8Ux5wZvkn/l4MPKswFH//6MCLucsUiTvWHIYskJUsvU5LwGi+NQoXurr+pcgu7MCq85pBNIgx55tLr4HSmtzKMZNpxCV+QL1uXxFBfo0wk7jVQrDbIcfxSUJPN6ER3OJ4IPgFlqHuFCIOxWIYZa2/O4EXre3rPGG+FPNhBUwyMBCTaLOVHvoeWMYfdNS+JSLyPJ3wANfJiNdJozp2A3PWu9hgWkFCwVlpG0JWJwN2NQVaYdsTF/n6uWbxupCu3hYKvCh1z3V1BiNtg1oan6uccZT2BxLDcosfilGNgcw1Q1Nq6iTq/gcR7AGkl18mHlzPVZvdJtVRq5Kep2XSAJktaKcckXz5/pLspgi74GBTEJmH7rQ/5n2BMBL2sPTJDDikPq50Ku1BSzOzQ3lXSbXDbn/uEO3Ek7Ck2mi6bIjAGS5kQP/Y1+moV2c5jfsxagJh6qEmkN6CDIlCI183KX8U0c9BzKc3TG55ABkQAX2o1wVpSYf0P4YhNJciFMxCsvvQytjzMaG0N0aXPGmEQ7lR7p/lsyqcvzPP1goT0WfU6d0sMniMMONOMbzUWWB6KeIsijXUvqQLPb8l7gmPeAucfOkgKfee6MDOsLo7sKCSgpeZrOHwuqhTSBWh9VviMTT5+rslrKQUeKWMHWl25EB0Zb6v6lFUCNFcXdUGll3W7GxRUbkszv14I/QenGUOMr+7BIbZORYZGZwPNqAuL0RadjCOvVy9LmaOHAO2GEo3pUlGsOCcNhkiZkHLEGQp7lJmFYUKiKC+L768n+rYHf8Vw5NwMWczD1trk22xPV/YtK8T6fSI9tfqqQRedoWrOd6ZdjeDXdx7JNxyO6EFS7uHOmsDoaMHqwJc+URVVepp6XK2et9Ft+iKLIPt3EHFaKwPMFWEbDy0tMqwlnefl8EEJpUw8ASaT0bxmOb9NHXcudOTI1yHoweDXHJjhCpQ1f0vgN9kJFGijzxP0CcI7aXI+2q3NJ/gmtmILp6DR2RAiLKvcLTqvcCzHA6v0QgZdAxt1hp4no0Dpf82fW9zQe0YHV8eA/ctayPjZqeXGRZjqFyErwQb0uhZuVJiCMz7rXvtEJH45wYExTcOp3yBeGeHkuVntjQMAoE/ZIUNgFOOCttuXQkZgsSAxwEZSaLGG8JBSo4w2VmP/gBpBWxKl0geVPhuz6XZBpimsGzCCRsolgyMs6S7Qs/RxT+mpuqUli40n0zYU/HtgJBlcz23yzjmhrPef06vPfM8u53oKU8+6YF829tf/uEnmWwcyxHg/PC3YvZPFVjpJG/Rns1E1ZWwRnisw03bJHIYH3eE40gYIIyYRW5NrnM+Ac50MZbJ4mbY37XKfRvh9SWnGscjHIgDS/el9trQQU9B7JWWUtCennmTQcEjaE0ATxNNpDJx1Q+hVT/VHzR628KCXo4Tns2+lBy/mWBCCfCdMsnU7xxN5ZyQJgtUh115HRTlubR+mlFwP8hfZ/3/QGsnOuwuNQj+GwxgsIrzMTjNw8U4h0UMCCV0BetkPJg/c5x/boClj1jEnZP73DrVu48CJ8/bwtx+UknhJ5aosrz5xSvzeIm9IDTcdSdhUdsZz1JOiPgVG6Ri+htzxBUaR5EfpHHp/FzSLctK5OxSxf4bdx86oT/6cSECvV47z4+9utPvc/a1rCuk0kVbmhMNmhg26vmKYbNfpoH0/nKdqknNbbZQOTmR7MtwebmopFo16tPUBBUaIZ/QMC5eiYu/VOkkwx6KK+351Xtvmhj8PSUxWTtIVKPJ/5UDpk3iDWxsDWdiyXMPmU8mXBHfeNF/3mYqOobelQDHG/VRtInymrwomSpoodhIebm2Yst1f2QiBSiEQgEBr/zAyxO/VYh0Zm39Qfy6fPwgQlR/ZE3Q7OKC3ZrGqggu1ZLB9U5cU6DK0YpoUfBdTIVSQdWjt+YeqSvt3uI60KUnN+HIR34wKgCrrDr8nA0uRp6XL1332wuTyNYxdUqpAKoo7aElxURJWqQf5AXeuhOaH1aqfo3MWclsKhukoBuhmNmjRBQmpxZbuv9JVB/RDEXSFUpfovm1se1LRlMmH9OxpLoj92VcapUrhaMpnajNhSSjFkEdMB5djpMWKa8yTz4Dq8xepsIisSBO45/1dlz2YpKSaHvhLHy5tCBl52o1aTHSNNAXDfSAsZ7SFHIs3ApejTyPfVVBD+DyCqooQE/cTzXSD71S9NJ8Cp1WyDfgqDuUykPBc9NfBH8T2oEGkB/RtrrZxCGyZqh0DHD0ACn5NyQgQ4+RIkoUWgHmLqCyILcHus61CFVLpmlQskeC4UNUgsc/2qRJaxOTs41i5UAdOE+wFVOOpOWk2PWnCG4Vm/ljEIGNG4Vf2QuU4+CVrIZFQ/yqajAvK17igWDtzfTR+iF924p2Wif7Umv7QLbNQHiIKN24u010orMNRUvOsp1r9tVOgAjuiqIfa5k1nWRsxP0mhB3VMhXkLaORKp/k7AZUgV8KmZWpW7RXvtsLrnidAP3xgUtc7FwaoZXbrovt0Qd/0XYNyWLOfLbokcmLdNSMGcnVzHDULyrV22RPJCyZKWJFuiAwRCdYDd0bfPFvwii0CaOwLDBe5aGMspx/5UTaLYKLuCFQ5mGz6xj6Btfj4XnlM2gLzf7Nav+tmK+Z+qyEC4nOdo/QNHMVlEaUowZsIEq72cwahtjOXFeFVR9OKwTW8A/6y6MJqj4lGr8oBCt/14VhQFI4rwl9pIBpRBhtJCtZnLiQWikNRaK03macIme1k6ezCgTV/VNoVPnrsyT3xKROAd5xakGALxWzbEnZOp1R0hy7RRN3+SORKRotbWcBk5HIsyJ1ivpy4yDe7MPeR8BsBqLzIkfwCwGrKTHVhix0IxF5idGtMqxabcKic3G2Hou6sjRGQCNv13D6DAsuaxgTHmgPZUIHeUjHUU3W9kZUTfmgjnioMV5J7tvytLuccObrZLhtapFSdfIy0QZo5ZHM3RnK0bZ0kBCTSWpw6SEp0IV2ibElVNCyyegw5BZi4y9TeLJXbsCVocRj0CyxWqSyMMxohZadpNrylLPmlbsiX3d0GfmWxT8OTQJJQtMluQUbFm9eaCNkK3BTIsZUne/dHsOB4IpFnWQuMyELnAaROmuJhW3ukaQW++lnSfJixmoqmZlVbVWcE1t1PhcwB4cfy1i19As0C7ZqDOrRyKlN1Cyvm/puU7hZjm09Sjebxg1P7pFCuBNzlbWjfJvZ8Qvli0Mcc2xxs2O9uqrLRnOoBnf0Nq6Gq8DPpICuxzM2umcMgYa2SFJrzwMQlRvHR/KjPtraqUCrc2fnI0NdnkpYn1iSRZ0SD4SrLeyxSVCUgiec+H5lqFJScB0tPAkSdLhK5Z0fB/E4Lg7hKIjFHkbTWv2LqNhEafaI5LGNcqcOMTvQyRrXphZFEFJ5nP9FZS6W3xf4LUDli/nv8BdgDi1pwY5hL7NtVIhleuxuWqozhYPVrL8bj+0yRvOPEP7nIp8IFAAYbv5YG7XVtOrCuPWCKJMohkY7PemA69nx5z3phndow4wbch8ALhconNu5aN7TcxMXVmENaPCGn2bLmS2P41mybDecUW35+u3ZXF9wb9rqEL9UeqQRpTtWn8xojq6s7uZosWA4IGodAvER+LHrePuTRq1PGSgV7FfBtI0x0lh0RQuo3HRP9bAwhuoOuuC7IlOZSKhvwnEgDQJmmRnwYDpj0S/0ZdDEYIx6v0o1sKodSdMc3lWGAdGUentHbS2dnFpW0WkBB0CC3LaDsFoPxWOmsPwydX+Du2OFseTTZ8aIWvaKy4rDsTj3b+hsmxzl5A3nQ/ivSmQBvy3bkej/pJsGcGolrHpUoyXXKxjLzd/ZZ41BiobJYRDQFQdTGqqxWlycM8woKLwrU7PqGDKE+EA20N5wrn2qiI5puhDeV3hY1ilA64qK4iqQFRNv+sUDzbYAj9rl3FDtEbmnaYozMheSG64Nnhkm7+BXpR/33UFG48NPxPhp/Nf+B5764Zr9cb7EjVBYQBftaKGp3W61jj5uc7Y2HeNXhr/UFg4FCUZv+eDdIzHHiKBO8pNc+RlZ4Z6ZzjSSLxIZO6gybCeM6w3gY+GaWyEimM9FvdM3xsrx1FSYu3UwmbqKR31ly55ZA5hxhs1fq2aDRZQuMeKSld9gomj11IWdhQdFFsZKA3HGgYupZKAA29hNFU97xFoVumvw2h29KeZfXIN7ZkITc2pJUFVcmzD6uXDl7ZMsRlWv7ncjHPGLoq7y0maRVzk6rwBjQUusgBQK5zlPr5sLH4yJW7lywpcsHAdPCy6t87JqMMTzsnEztHlG7E1utbzH1xoDn+c/m/8v9ffBnCkgpO8mXmhvRBxbejalsQ/4lO87/4++rMlTMPXRfa4+oiAoRnNUQJPilZhgs1jsKwBnWp3J56hoIupWdiL8RlBSzjguATBNa6oQ5WCk2MjS0ml0wFscCumzUgiIIjYkGaLbE8HNtOEX+kdrq6SfSfBIdMpIbucAwXrP0PzrBg07OYDYutDN79p6Dyb2IQZ4BoLgpEqq1r510V5eUFTt2u3YaAk1sR81FHjWBcFPN/3KHYwh8N6z4E0tiBcuQiSeUnPjFCYV7KDZ1Td/gWX8hDkgapGuSiqLoJ9CjvbfXW5SbwxygaRbjTLbiJVqRkPD0KhMtQ1rtFXi1nSuDmEKuwKwJcq9JhyxdawdRr+i38YHD1C81OuQnZIsEjbT7/pCcL54ujRd4t/D2od5/K979sKts647i6EAaKTjYn0N4FmzQZ6dDSfXmv6Boj61XBYvo7brbeTz69Z7Tc6cI+E3f0HFdmbBYEfPe/ReLm11Bzf4mmdyUraicm+HKdHdOxN7CMcmW8rwK/lXc2jNdFMJNNTFUtJLTfWvuRYLTZErZUrYpDFsOUWXOagtq5rEDujqsDN0I0J0xbChNpjAx8KUxsSH7Sa6xY/gcwcn5KN5tAbSLxdtN5cCWgH4iXIrguacNQgCdCqLG8F4VIRi1OIty4tWPZspRqadMMiYznoe41NGDTsyP3eNMawPNEbKkrokWuYX60Bhd2iEKyXm0rwTbftvSyJ6QKl+II1hZN3LsJdfIHnjuPSDWn4QlBCqE/CWxJuPYPLFAsjMTcn58CeonUWkLhB8RDCsVhB0kAmZijipFLkyaRTZzdYGoi1jgPMK3faSUIhLdLtMTQczBwkjwipLMyfBBthQFVu1k3OuGfCTNuEMEDKnGFrYG+32DEnPZLBlqUyAflwU4oBWOcP4xWQO5unox3TkMhOA0yBqQIN5Y5vSxtKRIeVS4bmGaWkr9dxA4SvyB5u/YLopYEjLq1mulzvOim6RBk7Il8KqktscfsYxsll1O6a7g6M4YO8fEHfW/aJL+SvP94tVdQ+RUZH/qk2IjSCq+c3Entws3mDlzmBNVSTW3PpYsQqWGudgOkHyptegwZ0/M0audMxmhCYCD9U4a/TrdN5qzmHuW3zYhQ2qpKH/bsOujm0Uo8MUE03aLcbUOecudvjJvVFRkhRINLGbuxxkOLCO2nJHdpky21gdBdHPjEkvLb3uO5rhesDjfRccmq+TmL5lmGIK7D8x4GnaTQNXY5cYlLNgjawLmbqJ+QDH4UeqggPunec0BBoNk8ecnHcZvR6wVFyC9jPrILkFEmNgrvdaFgVp6+MHBFX8vC1CR8e8rMEuO9K0qEhlOJjo55Rw6YAK3dI1tcWAKUX1PNVkRBmItxvFC1nqB0jUAAklWX6Ig84GOXJjmNtEsQFwr+7cUkpVV0FmKPncmkYorWF/sdsAv3S0OPDR3nVxhF0/AkugcH4LCIi1fKlC7RoxlHt975eRJZs/juQYSeqBS30lHXHlvdboY5Hovy6eCoFcP/V06tAkDjlg5EHoOdLVdb+8P5kcXq14/pSm+dQvYezR8/iEkJPrHAftcDfS+r/nAYAZnguCCUoSK3box5uFLnuMIeDvsjKlJ1ddgVJPMM0r7RHk34rjCawp0qkh53OJEi5tpIFyA5B81h4dMNYi2SZ8I5U9sUowtsOOuQQ7mc5A0rylCPll5ZAQUVsypzsKRRgcBqVx0sQLUrh7kfCQXcrhhO5ZwR91713zXVfXkcnjlEZn44kxlvXwZHBdwI4iRtYXX85Cqv7O9N8g6nk3RQ1M3yFIH8sa8lwRf6b5JSlVdZkIY4Ufit1RPyBMX1Ok4G/vA2VJOQENUQ1jrALUluZx/fivWqSKCcKoSiVZQtZ0Iv4frPVkd7y6CrNcMIyULDxEmuMfacXyecIykU0bQ6Y8s91yiYNpJB1yO0A9rgpd3vB4pWw+b+72ARUBOreGKlOXarDNjYtTBKehmWWHemHFpgbP2dad1cEg72sGfnmtqarnjsscRuvindu+vMqbQ1VbG70krmL5qH75QmVVoHubGlpL+vhJQG4bJUJIbQofKAhgfoGCuIFVD82ttL4ULaRJ5++XEBNdl4MqUMHXOrieZ2tQ2o5EVNWOa3lts0Gt8vCLUj1j8JSlSMIRw/+Bqlh+0JQ+5EUYOJK9WWcGUGA/7N58iqnSpaDmAbWr0NOM82+/Cpg/M4MQryTtL1I9FVHkQtM0VQ0A2CE4gvFCVDKGpOMz92qJjQGdZ6U2iQVVw9jjp8HPA9xxfIffPim0oruGEhTx68noEa6p7norhIRuFO2o+Vn6H4wgxl+FGrIyJvoYXchuv/zVsxL+F6xebXo5TGp7HrB43DQaupCn0HNeGoxMNLbYS1MOdUwxQBW3QpzxR5R7mxyRIYj5LiOZnVGFT6XsMbHrgdJ59FqCgnUZcqJctPq1CoVghwXeVZH7a183Oi9/dkfZ3qwAoF5SN8nt2DEVeneN1dvLgvhZM+k/u/bOCeauyWM6sWmXyAXLJ4yDf9CUJZyjlDvcM/3RfdMiaD9MPHJdTn1wmp13Gare2GBHZpUC989uNBmzLQLKf6m6ireoTIetoiNvcSX1KcOEjMjXKUg3y/dHFLBIic0IeB+VBckusaBrn3Qh+fCqEVRRM/2mdTtyWEchjxamCIDL4G6+LcE39z8oQvTRyguaKfu1Z9+HNuiGZmHihtZU3u77Pmh/GNSKXX+7iW2U+gLg1MtEiDNwL7/fqsvRu0/hO9m4zA7+JW09ARJaONGJTAEryIWju0k/xym1vMYJv2+ssNt5RN3Nsj6FeaPCveThZFzNLIS+DHj5z3z0OKqML+9w/4/LHpv9178YMPgX0wYHebBAAqWMOCEvB8wbJnTEQP6JUFBj+/9UgfPJ+RBETTUtdCXrrORVgzsPOlkKy4+JktjCSw2ayb3ROFu2FKLr3Hv4+VMj3PAXcEneD1sWBKsDDJHYK3r8vNBHxcu5qet9rALd8thfieDf4lMfN/1qijQdCFlHurU7ai9tFENhLqsM/oUGvBRKxtaa2CwDzVk3619Kdjin7pRekdwL+/TWq9IsCGO0GkiWTE08q6/pLccNJfIwC7o/O1wU6msZtoozU2ouwR6YY2Fdo+X9N3j2Y8TuxaCWbBM8HCMGTwjLQrN+jPi6ZJ4T5k4+ZYlwN0RKORKghqYX/iyH7Wg49xyNl1zWYsO0QqUqd1AjBQESSud6ClB0WXUK13KeLE717/7Zo3HD+n8F9Rnc9UANh/s7y4SAbKSPpoKh24hI1m6LeHOqpVxEEEKWPk91djiR0EuZjqIDb3ZrwJMPfESZx8IxbRVdgWk2hq0L3w8wSj+/H5nMFx8Z/GWCGIRXfZ23YAGzcarJxz7S+wVy8CL1wPj/zsiumY9rjhmiY0DI0wM+fIw7ycG6QTLZf10b9ntTrEPvprDAU9k3c5r4U4hWbxXENCJQdjB+miLqyohMzWPLkodwAqxb7qR3JhlEN32+AyqHC4keCRN5Ol5JNlIKzw7fAzc7xHnhZZ8eNMSDfa07XjJkD5kCe5h4D7CmdU+lwRVxtNq/4ocUGsyh9qGrcmfM+svP5+DNrVzUxeYWqVuHeHR9Kf0IMb6i+5nm+7aXas0lpH7w0+AbGvfSmVzGMxnin5aJg1m3FuxrYEvuc81Xchy2bzGIP+wpOrdAQsQvxeM1JsnW5SRHSfgt4ttVELu7VNUPT12DfBSAH3K4rD7esj5ewGgXFxm0tXu074tieoecOolAj42oYKa47paGHnQo0TSq/jaX0hasVacCE52MEObijnzBf/RhHahPD5SrCWXPeo3JgJQbBTeUNQ8u+Rykn99y4G8+giHdauAjSnsnYcqzKWzdhHABgrP3KgWOmJqSNMChRqNND/lPb9IDz9RnYxCAw4bN8NcXs1ziPMKDYYgGm1MNYcuG2394LyDrJIQl0+lKpq7ySNSrnpDIvERG9yuAezmAT/BAOGc36xS/4OCkF8rxlJzEv0S5TY8SKtRfimIiszHKRgcebE78x92IjMz0eCmxSJnuDaSu8Z9Jsi9k5aE2fx7VF1Ea46T8+ZzgXce/7jUHdpLBYEK4HzT03Atc6ds0dwubMhbPcOvsdfBvF4GJ5aF/37/zVLY2ao0QyBZ3Y4y8hDWMMU/rK5hxmuaw+qTYzoGreqrW736gny+VpxnvEaUMzGtqnWCIhUOjXPtOALJumF2VReOj8eXFP4RjFSsjTHJ+zTOOmov6P3Z7Gq+CkoJ3l6dVseflOtUb5JnQVE3SB1PrE/akLqv9aeGQ0KOon0d6z51oF9EZrNIIw+CXlBZvQakLdkqtGMuw+en2EdbW9mIkuuTKsZ4pA7lk6b07lEUls2uX3IzoU0Q1cq4L9QTV5Bec90VMxkf3f7sspsVorQw9hnQ75x7AAzY6M4WGazocdI7N1vMFWMDdQEcb9tRi2/OhR23vqc99jpMgy1lqpQJT2aGtPrnEqXxyeyiwbcr2YYwpXHuZwBjhiJ7ZmBVpam07yS89hTxX1baalCs7z2ox+qKg7dSo4wcjle1Dd9i7mcP1Ns2+YHT1oO1oOJ14kaz9tM7hZtdq/GgFe5wZCX7j2BA+4jxnUWpWAMac1gPauk8htxX5Aac9Gt5R9NTBPzSjqNjU/kRroX8gYxnH6VaKtLQ5c/Jk0UrAmxQEdScRf+4SYAhbAhkzZhpIt9nByuO0Vf+/942bpT0GEM7Jo1Kq8C2Ya+xs3JGlSCJRs+8WrVy76VIhQMjdkHFrY8z29OgLTtnch8rxctMx0kbRAPXnOVC4zSkk37ssS319vq8VaCISVKm/rgcrhOgeQgQ1u+ocnfjXhSbSLZbzGqoT3F48zDWosJrmWw8wvnVZlIS59BTqQlODQo+VfrRjKC+N7zMUV1qJec/quHFu1MD6Sl0P9Pp1oL1yzPWa26SChKwvwU84f/djGEfYVUkQl2QI699+lLI6HstiJddk6b/oNB+U30wx1bxRTVt+xOkUpIFiP12joI8+flKpzzh4/en+RR5QRfF9Sa+lmg40qisW0cTQMI5AAWC+UxzsouMMnX53OVmSjbVGVTr7pKfLsuGXG0hQhx2+NeYJuYp05cow+dgn7IF3sy2MAsWm2bSRdMH8YIv11zYT9I5+nFJQUwNc+dl+hXVRp9A2UwnhxZopeCkM1Hiv2CKQy3zQFiRlNacAj8TB6yDSzohwtxHLWZPU0qODGorCw5iSu7LsAM3Fzxtq6kIJXJq4IyEVpJTO83As3dKEOpOukVde0McwnanLXClLJCWZBp38ggl5zBTTAi7pGuvS3w+kqfCP8YQmNjXHMoVszSCgOZFwqI5MIcmPvPJMoCZdyZyqYJxQFKwGZj9mThOLMhzH59IRmt0RnlDoKwpJoyZKGiKk8cxBElGdJ5G6Ot7R+AxKgfFel5XRl4dwX3ET3MpCYHMuuHWpeS9M6izK42Scntzw8M6NFElp3gnFor+rK3B9WAkLzN0oAeplQSqRXP4mNh0GlALSYFE3leJ7DBfChb5hgVkYQHnHmv+KIEQCFnw+lWV1MRVXZnWA2Wu0ClfwZA05kQ+bEania+2wnP1ynGLXpZmaexACDrAxSx9YxNTR+g6yHe4nwTyMtnaduYuMbiAai7kquRi12/BT10BUNIBxVf2OApAJ841/cTx8VyW9oYRW3K8pbKWXU4TLwEcX5TU6TTtujPWFUudZiUIeVvrXN4grkSGsNiYQDCwrscaJQgMHHDmPwTNcs/94myt2XA3/ojg40C8ML5z08vxlJiLxRqVZD+9XF+8/m2fR7pJVtAXK/imqNRzN9uN1z8sO01tWQtCL5VcR7pMVBMuugvZVgmvQmcbBAzJ1/oZ6ZTmf5BRyAV/Mo2KIe/CriUPn5Ut0fhvC6mR1IUcUnAxaHycntUi+l2WqH1a6xiWvqearorLWGdClUJ2pxqd0F6ti8b7y7B63ydjZHgl1S7kwuLM17yvHIRWUUyVA9Zst53AVtrhYZjnVfQ1rG5Mkh3Lj4nTxC+UVCjyF1LCNYZKEubzxshVg/mqH4p8QJG7WAQ9ijdov1YFbs0XAvS7y/Rh6YWhPL4aoVXCnCSqqChI4Bq0vLDrgLG6XGNeI6n073NjbzINOur8hYX0GSo9bfJ7WMWiydFd79shG1Jt6I88BCi8ngcBq25rQtW/dVqBq8743hqwVj5S5BE4KDZ3BDUtXqqs/e3+yXp3PuJrhILHUH+Nr3BwzpHT28NuGFqR8Cho+ej2ztlQuFZqyGXY3yUyfzju5ioR42kUYslG3K6Q43bAOKjkiDAXX9/AEVcqoIVC2UQKo0zrVjdJNnfTfzMrp6MQsb/acQj1TkONSvi7Gmdar975+Nl5EDmh8WEby67qrhFwsFmRb+YQ7EsyJqwrIQzmlZUQRK+F43PY2/7ahMmWqp2N3vYQ+dVk1Ey6NI9Zkjt5w/4HO7n8Dm9EZHvZcFtLmCgCDKldL2ZC2UM6nWuGZS2rSjNOBFDWGzf3aBEF5E2fPD976OHgTVec216vNmEfjrv35klNmhGenGcALd7nalbCsPAwkgzr4rWLosq3IWq0yRd6vbWOHNClG2tqSC+oCAygSioDbtGTKTxZciYoEIO0cpYjiSiMgqcc9Quy86PHlh/rwzgkjMYW7s5ZrdwX2Q0fy5xKrIE6vg5S0m2h52bsHiGTtPolKAMMat8PQMcoaQbuy0v1696ANrgfxxo61/Djz1pVdWD1eSaq+D3T41gFaDpPK5LOrsADwTEMfZzlkRWuFSS4CtyUGemVE+LUHlM2QWKIWTjEvlzI6WpAE8vJpw6Zh4NzbqG1dXmv3cR8nVGymOtxa5P2Es4QENm7P07mkKQbYUjXcTy52yil+Mkq1eF9Au6teyVkITKJm7nWy+QtCOXh4tHQNreiTsjHSYzuLHvEeMxQW/IVDRI5wKFlqY1P17uEhN8bwjynbifYKZcEZ0u4syGL6THbeGlvwhMY00SV4XspDgmbz4E7IE96Ti33Lq7YtVZUUwDyGMwCOySF+leAniN0VOWh3ZJmNgmlNRlHjRK34EdeofzXD+lfPOu5DctiZerDtGyxJGhgdSOs3aXEUrH8vz9EeEO5KlAYDzMpVT/KA5ef7CrxtVZrv4sexxJMeh0OgqGi9Qp2kQyIaObzOxlPPODOWJPZ1scLP+WD9CNugDimKnlUOU/zZ11CWIqYt83KFRHculD3VlnxcTXioxeiFcPku0k6ZHTlPanc+hJq9Z7Zc3NSFe8tAhagG1KA5CSOFuFa6dYp8GoVIyrx4Km2KDgXTmAZ8XHRp6BSwLv63lkfckRsSZLsJOaNs0BRDu+aP01dLC5blmq0wYtahhzSmJcXdkumyOFHWSDIFEVrVZ4MDoLi59B+J4Dh+kdYC1FbvXmTIcAWUmKZzP5cDDSMv0jCCTt3d6pB7HykBQBmlhEaz/sqLMlnLE3i1TnFLK3ejs+DVlRYjvqH9HkAZ3odp2oq8JP722pMkVKL3FbirRnG1a4ul3bWbUzBRrPWOqyX1hY009B6puuuVeG61TfSIkDuefAShT8RMqThElJpm7QqIbnR3a4nnSaibBpheUN28Dg270SsWjfOcYaYR2N4pFzECPaS4AKFMrDziko9J+tteRbUmLcOp8MfCMqWL9wwtFf8oQ1H3UFfWH6o/O5TnpZGliyQRGyrm3uGeZFHfMGVn7aRXQp/xLVFEtzOEAZNtOGPhiszvFga6epQBw3Tz4fBiYbCUvl4fdAPcFHQ44tEHc/p3wVcdtwKfPzlmBjCni9En+eXSrwbxYZfGD1dqDLmwLB6tqgSYTIT9Psm+q6a5ZNdhE4Ea+s2NNGLNGALnIMctkrTE/2cqTlNeD6hUJ6TvTXddi3hPkm8cXm0o4jMmJaBxa9E9UgwZ2RJxmJGJ+9HSnt1IOTqSz3EHKiPeV9kAbAdPouARkSOdCC+3bpbFra0HyezGzXM5k1tOBZrU81TqfiLpjQ5Qq0Wb/QLEmawSFvcfatY0AulHnDg0RyAKKh8L6t35yQDjqInjh2gxsm1CoQBeSrHBgbNwh/X2aHUauMFwUn/lp9aIg9j2qE98SBEjeLiYUpg9H6oKavTiyu66qQtjOYmGwZxSUDerGksA4F14huZCYaIe5LGCvdCSSEKx+m70nykGwjio0y1Oiye/qQeaLIqzoby23m45EAvRNQoakhp7xqlCzOUTXtrJ2bKbb+AE1JtvLW7q84QSPymjRZSRMKlJOaUdtltcSEqGpZIwIWhtbhxTXAWsBmx9EUXMHK0ko9Wai+uJCv+oFiSH4OZ4p9bZgb2oFyH5gskkH2bS+Mn1izohftqzrGS+IgrDuMEY08pMTKXeVDQizhBmw6QXpD3p5RHHVenv3ftBGCrnlvw1Tg0v1pdJe8TeFhFNI0/pbOLsexJAF1uTl428aCpZ+x6Wmi2HD/2uSNRGdYBF9NEKehURpbFiNQ5BhcqaEybOP6MEuo2cGjfBqQTTd9ttlC9+g/si0dQj+E4e1o2o0En6Hr65075ikx40YCI6WEw1mPi2cJ4+hlWbGM2cjyy4P/W2Glpp1YbvTYeqeVftbSvE8pUDd05YPLOdndfYIrqBEQLxK0Ou5hMV+LaPt6aNyiDls0nxFMcIZu276sF4FJ4KsErXKYQJ0oKjzDOrMUwSq7IzzJ6+qxBq1t5ME/nXIGotWzKtzV0iaEXyPlZjqh/doVJBwZ2JUO/5mkxSPhmf1+n2Md7z3MLeLSflqoFK6qDFNT+I9e11NS6Uk0QzuiYrGb8IdSrr/cjQ9M6mUCU7D0aRkoF/Sbm9qFD3t4oB/wJGQp1qJI+6WlzVVKgDFJxd9DxR/Cd0j30Y/Ddb2olf16FBTVJoLm197kQUS8IvUwCxk9+DLTiZQR+HluhRI17cwAwRMkXISzUX2XS3CdrBQPUgNyqYuUaxu0RU8z1ILduEmsADD/Ab6W9T6WyoYajrDt+Zpj2PI/kY8NCi87IbQG0ZOzHKrIWo6fRtWM2UNenVVfYICwSaZ0h8vafDJ7Zzhq9AZ5DOwX9Lf2BE5gL9/mePXhe98w81W0c7br8JUE1gdDePUdJ4gzA4pFeIzd/MGrskQzSahYLEQMrO9rEHTTeXl4OHIsw0sRGYc63Y3sDwi9HlP0NxXm9dVZ4g1VA8jW71UpBs4pcdbJy/mRu+2B80j1q93/xxnL4U6OeLGLGQXt+IfkJtkg3wFeZy9MmQQmliwlqCYT3LxgcvwLYOjQuRLBXRS8paBiHECc3NVEzuvgMz63+qYtUS1Sr6UvdOfjUhSVd21oqNMVfScNYvbz24vrL4V9GYUcOr6AEMXfHQO3CumFYKpLOvcUQ7YxN06mJgPRmgWr2cZyqmSfWq9E6jqjjACKluR61HtE832Z093bvI8xjzdp/MlCjgu4FMgrfn+0O+PysCL5XT0qAsS5DJ6BlGKnabXisxtkECbfNa+Z10nE+HPSUmGj4L3dESb4ssiK3c+H0b9eBkNLDu2wascITUaBxTGoKSEFhO/OVr4Za/eXUUakTrROIo4F9DeyjVN4qvTsKvenxrEzv/yQmHhvjn5bUaxBKovcOsipEMnVTHZF+6WQogtlOFR3c8BEZtp1oQ1iTHcBFFPNG6v480DbhcMzlckbRHQwiTtJgpWzu9Ja5ZGQO3aSNfIqwA9GBZBWqpvukAhOFA7tEYJIxLcznoXDgYIn09T9muwRKy2fHJklkuQbiSbOvJnyKk+opwuEG+lmj00JUf+YKEF+xOpcv5uysCVW0BbsUidkf6O8UNDXlcLcad9ly1b5p2TB97dK1IOcNMh4qfnKohe2TTm7BrM+KajiBISE3F8ZpA4CBtXYCbysUK1NUYdGsrwTG0hUg6SGbiaojLWgruMwis/7b7W3pqJBrl0004dKDU6ebJbrdjmF5LFQlUQfLbnOOLVA4/qKdp8uov0Rj75ylpoh0qMav45OAr+dy+NupqRw2JyeoFEfbUy5lxRtB4FfRsDFiCJWMBp4FgHGmTCmyY94zESF+oahejvaoxayhHH2D+uFGcSLDdbaG63W4OrXpYF7HEVEndLabm+OicEizjImvXKDcKmvu9WX9zDd/vCghhbiCuA7dVtlWFr7fpIOnO2oI1X543O10mNTkXPSxjXimhvZ+d1BbMxEaQ477n8qDBKxZusZu4nBAPNB/8L57TYSKjN+OYyvBYlECe7EKaU5x0PhM0NVgFJdO8KaRJSnSYxEBH16lU/ZS7+Biiu522MMKkvsG7DzVqIoO6ZROTVmAGX6/y1Hip0EivdhZditoRgP8mtUo3tcn6SSkN7jchWgJXiyrLDaf0EALBvr2EkP4GrS7OIRU07VljlI7Du4LQCnXal2J2+0HeKbhWneYyFvu+PSw6uUTsyO3BnFYeTv6XEOd5x3r35Vn1XQp844QZ/lps4DSvATs3XulkNJroH89V5ZSfcY4Y+zStBQqlYe0v9vQB13pnt9VA3HRetlfKHHCz25Gc7qpC/t9bk16VBOZp9iidpWe5VpSiBROyUH2zgCZsypSaEOwCmUjoUWZAamHzyrFsrBUcoh1WJTHjnW3uLAs9n8onXsrO0vGGxoAIP0OCMYmbAvXPXWrGU1K/M2wGUEA9JpEr/ySNb8GaGhbgmg6qYU7TUS0ZbS0yiIVrEg+tNzqUEmad3jn87b1nrp9mQHBcjBDq9H3Oj8gGm4VIh1xLBwzhhiJSgN6qxRBIQd3razhCQ9b9rzkxquxaNOlZk2WDgv7QVgQ0QdHQMsUmd5+owA085YOgH1bMWRb2amvT3TX5u+q2xV2KsVb8wUgp3CXV9SZDgKlmiTaFOoxObTISGBTpNU7vrJARHxC3wwD8t8w97DgROBEh0KYBxnTjyiOmtpAyalgHo3HMbusNDvMAQEfn6RNHP/Q4Zb0UzRj1z1dAGAXIvTvTlUECHvbllasWIRmZQaJMTwo8+eiuSTPa9ofF2Oy8UTmwPVLcmvy524w/htHINwjM1svTXKmR89Q883LCxtv/3gOLt16+Yk6aP+Dh5uyPwZkbm0aLAdl1ce+jkpHKHXa1L0fLMDKOH+Vi8sJOlG6ndESjKG7jsZtrYkC/H1az1aeXpr7Q/M8BZrMZOz5ti5xsPQ+0B+jGAExFNAnF23izOfuUdSjW+2rCpkpHQzsPJ7XVnUyKnm6zCff7wfG7zi0vMEhj2V6XWrHSdpQvqt4sTTSyI/3193U1rhTzxRdbRI+NIL7YjKrIUPzRx94xdjH7pgyBh3VassdlFgXL5+htxDFQLxqMY9kH39UaIhZD1fZIW/MEMWBLmwzl49M8iDf6i83RokRouqo0BXQdcxzhgiZ/InK5GmcvZeEf4TL4oJbxLmDEV9vJCIonSZFcXh5kWTD4KAwQdXvdKFENVw8MHKrIiDMR7ncttLAcl8Xc7Uyjcw2oT0Kj1a295C7rDLHifAmluelyAJPQFO/+B2pPH29KjpZeAuY3RnLBo5CuPs6woPf/a+fg4FTzVH7wKd1Wl5dOLeaUl6F2COyylTQg2dlr2Q5ZS1PoiaaQy5YVsTDEm4k9Fm+hqlPXMUQruoxE9ZvPrsI4hQaOinscoL38GEEPqR6Ugwyu2lwbsAepP5NR0gAGAnJQOAjSYgKkadazHmpUM36bKYmCRWmZ8glKP/YTQC4+FPfIa7MKG88YVXq9pFdLVZk0IYImgzn44DgOxhMmNmxqWKW1G016Rrq1uw27tCGM1hbipsIV81Is4u6BeGf3FSuvV8RILlxaMg7xg4Y51fOTQORDBQHrBR44Vi/NRY5Fz29nwS0xWTLcLZVpOiqw6luaC/9RTDyhlQrXLDs11vjK21xNl+hqp+m0xP8KSMacy8mqNcvUQXnIy1Wl85K9zGWl2sbaKQU1W2B9dcf4/b16BszdfOktmK1W0OGSKsXE1zzOUPBZlRxk3YeyIW5FjRzWVvKZzHm9MI117Vwq/hV9gbY/wDnbTj47H5m7C27qDlxazP0DmKFJ9+TKV3Ot/NVZ9qYu8mQF2q4ZoHjKlhNtVBhGT4tkSu6wQZ325fcqvdlgHrKrGBopsr3LoGy2tEpPCogGVVh8oLNuSeYI/3Kl7L0KUjW994lhZ09GofeeW1oAoPVKpgateFtnechlkK5M2d5NdWgfYkH0G/QQAkwG8alf1XpNCOi2e8Q+diuC7XmyA55G14A2sVU14oDajC+2OoXYftiu2GI5OshoQ/cr559WPtbcovln9WOppclshaby0eq3e+SqNlgrJ2E4Qfnh2PIDz6pejUc76Q8eY50v+eJe2pu7CaqTxBfcOhoQP9W4DpOtaWxP4tg3Vw3TXIRKCMG8PHS31UgKTgWlqtLgYIu+oCO0wekmhD4j4Mf1WOQFu073XlnmzrNxJ4ScCvjioMY/F15B+3HiJaiKjV6e6ULvgpDujYJp1VKQhX7z1Ng3GSWd8rnVnVrV7CWu/qpxbTcL5Ow30OJw0gmo3R9aHhuTErBt3HeAzgaGPcaWb3CyeqXqCb0ABLvnrDP3TjjpwOKcJhyaLCS3G+oRmzD6KPmBOFB9YgDOEMf37/cc4Q43yfwPIdOM+ZDsL3Cgda6GAsj8p8DU4h7hjaGim8/egfWvAqCR4o7cnYQBUELt8/326N22IzIKxVJRSq+e9y5HfcLEz2mmn/jdY/ChJO6klhxCtLLneo0qE2K+HZVQXjuyiQWk0HDkkCGkPMNcCQ4hLyiVS8ECqqULndKiYdIByiDL2OTH7Sr0pwpGNPg9X9iYC1ah1OXdRva/BaCC6Zlo8eyUMMdk/Ph8aW6NQUE8x2L8whXzt4b+qHLxGRQWd2q0FCn9IQQN+CK4llmBR1b8G65C1iGCZNaICKAvzVAK8MqWScS0T7ggkXCymMJNLQhaklUssIgKEf81BepCUkfVbopy8HldBDkZpddL5yEamSqvnOEgn/DVKVgUPJMCVMffngnM1pHpvUuS+IBFz4Dz7kuNQUlc0EYK5wbl0m/b0rtpt9QKx2muIqDw1Q39wIdvZUdVrXTHDiyYTWS8lgFBpykGMfumfwDhUjbmUJgCjgP3QMP3Lr2DKQE2YukpiXoYCb5lFtZXA/AKqVpDQ6pAbucX0Lv+DxGoQWjxszICNd5bIqbgfY3FttJYX+1MK1tKaIwkEhKdaa6UHIrqEAZUZDcD6BbClZ488vuN+A43RXFL8xDdgnCopKx/TL0A6DlFxC/xCtrrib/+RRXDQjn8FCzykYWfakULVM4wTonBrwBOlDEHmyjXFPVns0ewHFpdNJgAohKp7U4MMq+K/3kGJ8L01yOEuFF61X9Pnz6GD2R/NNhy7ckssyP6HT8IRT65fnSwqjFxtZqqDXVOF1bNjTZO2+D4LtIgbDuPboZfLqBnzK3FQr5PNWZ9THS0dsKbfALz8SPjTaUgvOZQeKlBSeJDK7cTauMHmBQEMajQG99bOk+dxBpTeZmu+ih/06zUmBZADcgHB91wZHsZ4T4fS0g3YUtTswY/5AkGW8dW/pErHQ1W3jLxY1s7jTo92jM4tbOYg0M4VjLXvJk+zGoWuMcoBqOCwS3/YGr2CWIzFMZC7NQSgxX4+4HH/TCbpjjvEpWOUEPDMZOuL8zx4/9mMp1YJsw1bUxwz8QxF/f3b3qkcKatRNJX3Y6xs46lljr5gUHlqAx6MLtPQlmoJpNoLgfiQAEumQJxd0gTqfoI5G5rl3bSIHbbmG6uxdFx8GZdBVj/H68PT+6Ofu6eGlnWZnngaNiyjIrkwvPTD3VGNcBNdiMr4m0Cy9aVHdc5j83t8DxdWpnHzfQxvtsZawc3ZHJxsv0dq/3xjyQz62EYq0SrRsYKLFqxax5gmGciFoWWMhukQmHZye48xGTN/mwUGRm6f8MyyyOgjFSA3WFEt1B4kUA7pldVPLT4owISbXWuHgqpPvhO3I+H6o5oybNJKE7wlW+xnlTwPUf9hTaSUE+zfm6yFtEPl3PkzobFHbH5S5YbZPIIGDEJKVr3rFm6VuSwmYLV6gIG5m6BzhbA4L9whb8F9m+aNEkRl6HhsjHHutZdu7zRrOdBmBDN1kMe2o00KTGYZqh8mVpMRNZDHS66bCw+4r5ms8DJH/b0O+T9ykpRLCjqMn4thSKYGhxFnbpCFHA6qEWVIXueTVV0P/LzNIanHgs44g49izuAzRTpbhLj19VM3Y3wm3ZBqceTBOw5hgmnzEVkq3igaLH4i4bl36kt7oTCDTzzjcksZKMyRKOJU6DGOSMGbQZ/EemmJWINhdrcJZeRISkJi1Q1UIJHYJvpq94Jjtqvi+r15A4t3QOq7J03UYyd13JwxaoYEAWAsMk+tPmKC/lSknCyQU2NzhQdKKDc42l5QEjdfpGJdzSlbOenrU2bPu1nD/CR0nvRGC5nDggukdvEjEWpsaSYo2xkEMSoFK0FmZ69qyB99zKGXwnkDjKQ2va5LZ6wY13+rcHab5nog2DteuHUo8B8H1Pd26gyZ21FRzlNM2dApCEcDHLMlp9M8Zi2I+lQh0JMYpwnen3YJhnyb76fH6HsF3lH3sLaNmTbfQhj86hXU3dxuQ4PoFBaY8tye5zVu7Mty3+60DqDi+4pIfzqrnPrI6vWwcx9hrqOFBV8bCpAo2VaCGnGuPlfaCRpfmc+VMEivyiZ047n+3VtgvuGq+1CNL139PW7Rgc3n/K7rnnnqCIsIdLt/L0iAP1V9r/fSQFe0s3T2W6lTN+TbbPgh7bVR7OSsQ5BY52yrYOSiaH7wzrG25MA5mFpTaerLbawa4fonmtgpKgoK9qsmMXO46WMH7h3Xt2otR2M7ebdetk1oq+d+ac6kv5rMNKpE7C0dES2983Dr/rsTexMfNiCrkcGwE65MqjQMXDB5SgwRRVHaKU1pHN4wnjaw6Q+xd3MUIN4GLRWDcxPfdYws+VAeunIzbr+DVlZUWczNKoI/ts4kQOw7Wok6NopoNgYEvzSymAYQnHjyCM8Pg8HENW4CMjdpqL4XkxB1FYu807GW4uHs16Efey1elYxrk+g7tikBMt656i16m4v535duer3fg0CCiPcniHB0CHFAGOL+xR8uUCNU1ZBIIREhwGFyRxYes2lqO8VAfaB4cjWPCFESvkep1GXHfvTKmghOlIZUEFSwISSGz/6vGejV1qYMgtFWJbgKoc2Dq3m85UjsPMQzILKpSb8vekIhg6pu7jNHZimkNRqBqrASdJTuUd6Ismz0x8uAYET1Uh9wVnxUZmgqb4ZY7xqXFoN6iDRl1XPz3qg6KzhSFXtODJrDCRVoOT+jGoR9YVK748Y01AvizK/tfTi7G1zZJD3IUtHRwhxqsZOYxuxg3L/KC1K9udbYtSF/e4XhmpvRHdFmWpVFL60oS3fjZTLiF4KbrdsLdbNQ2SruyYAbvzgd3vWa5cmMFrsa1luo5AazGypvS8AiCuNv4Y9uioXbGHP4MhZa5VVTm6LA0Yhr5rY0BAaymRmmbWrPY8b7pHqER1O4KGFY+8BoNZxBiIzjF/t5RuYbNYdgwGjJ6yjbqRIXpF4vQJljG9WGlFZiQ+WVMC0I/mQMZX1D1AhqUtBdRckmUj3Mw8aIFD2EpB3HUahWgpGs7caRNy0lkJxAm13zKZjrF4pg/e6qJsiStREyz8SKgAPi1i8ayYdQ11dQ71+qNQIAucwN0p7+PFgvnvbt2Js+4Al56Ivb6Ke4T9wEv5iKRIIZNADgAl4yCIGMl1s+ZWMIsZ6kd04iAwgJBtfidNqlBVVgJ05qrRO6tCz7i80wRyOMI7JFe9kSXXlEcfjigRPAKEd8d87CW3kiht2GHGu9jXF8TowYUvmamargToy2Lxa6Rm0vUwojfvtWCkKy8XK4PxkLzC+xWI9vTVNFnZz8/P2clns6Pek6wf7GsMtjs7b3TNYbjSAavwrGU4bPNZIpdnuDCo6+lCZKWbfjsWRhnOszQiLmXkd1aFzY5vvAS3FRujSKO2QTHuNO8HxPQXqFWUqOMZYhZABOuswDHQBeOoSCbe6Hes8NMDqWqrt3Mgtf/Sq3cMea7xAj8y1zFeiuhYnQ7Ey37TsApvT8t9Y3h4T++gByfeRxsZ98B0K5lrsqhlrXqpq26NilO1jXh0b7qX6rzrI9EgbuIgCWLF3ZCD2TKgk/0YN0lIkPHsYT0nTJcPkqwTY+bUkwE/mz+S9v1WC/2Bi8gmGR59gSkUE3LZ7SM0vgL3ACQ00QTduBMfvdjvOzIoTARy0PGQVsoGD44j9odh0g+FqegQUjVkELAR+qC8ZxUVE2l7rexO88yry7AKuZLX0IkZ5AdjDocr/424/RLoAKxcoHt3LhNQWLv6TfVcSAxbARTCbVIY7GR8wcw2qGscsj/H118oyVSIWADN2zKwzOMGgQZ7OtpFRSqVc2t48fXN1srTd8HKi73Kxd/MdwLVAu//2xNM8MfeBu+rALDMPs0z3Sz55GQtdGCXvwnRBrX1xH3J21xubfPjreQG0y3XiOEzbClpI2WPF3KXjjSuZQUUBOj5rFTkniD5QnaN+Ml7OZYKsFbF26Or5ZQkeZR0k3Ik6M6KBoCcFJfYk5kja45yEaiI8VrOmSPGYSYyUvypK5irsv+WymJaVUWk2KXPida+SgX+zcpXVmoDsUrHGGI4x79HwXQ+HhbxPq8Zus0Ctn2qlABWufZdKYx5dkcbVXsqEJ9fVvEyLwMZ9cUZA2yxLudwzfBNLXpAaLozvoVO/MKi+n806Q0+Ucb9SNwpPWGxlTotOmrO+mtdAMNQOzvasBf7bHdWY5JLRMy4mIT4/ZUbejkmYE8NmGW8tzE590V32JSggbd3/xo9WFWeV1Wqu6Hk9WI8fN4nRj9vKjr8hu5AP6ERSzNwIfNbk3Pz4I+9cgWFPmkv33dQToaGjH0a86qdljdPE4RylyyAV9lYJhGOp0VYZeKAmthrukDFjQ/0v5Os2MH4W91PZ0aIATmmXyRhE2c/JYmI8EOuqnO30w52KqTSPyWodDJdPOr1h9jPYx8+UfxCSoaI8fgkYm8Zz7Oct9brexkU4XZqf0lLI30iXjdkh5qkcobgmXEjHh1GdAgDQZLM/DaLfOxE9OJ8DUpmeq3+6ZY0PyEVGV7KhKAbPi/rY2cHuuPh1IY23hJY9DVK670glfRnLAQhH+9E3micaTqmj/U7Kj/NtOFOHREwa3M8o7zx9YaWPZoCagZUDouKVtDrX7zg+kOvZQU/GEVIeY5zZeb7W4J5v81Sdtj/4OYxssqHw/kys/Q2WfZrU0mfr7tIsQwRoyZaczsrv5fMbr7O47mAET6hzoZNZ3alYu01zSFTBVQCS8X3L2XG25Sapzj/Re65OZ4msAmYU9HUDTkXGSIBEwL9nO+5a+wckN2rwnqpAADMWMWG06QPMj9f31XOv0UCxr5i+eUTvpJJg5h8c6iTulPFqzVdQJ6JIrB/NO4Xu8FEjMCgFKsCXbX6JisMgfpze/cLJBh/s5Ee+2OoEGa6WbOb+TkZbMS4mLJ+qP7PoIam5ha9KMQZ2ym7dxz+3t4Z0Wl1HwDoRGLQIwZZnUFfjpcU5neaJ2SHhQa5hAgJDP8mbV+SWYCk9H1adSR2a/qMWrQ8dtOEtVAOp+g7vWvNYbYWb7Uh0mZGXPxz26vpfNTi9nJUbUlQ2BveF62qnzbwc85A6JvBiJovsGJuqACQvrZGiCxRFYYOfXhxi0Tm3cExlXN43CqomuzI+06qYq5LvPlojhdQfqxlUwZHOjXojHDJ2hxq8KpA7Rar162D/tS2tChuqYT/Mp3lIqwMucn3USSdoUGVJ/f6OD76U83FAySxc01jeMoBQOvDjYFRfbXVc9hAxO4Wn4dXKebPfLfWdPuV+1OxAC4hprTU/Q9r9sMyAHzqV9HW9cTwPKWqRS5bkmY1MfNXF9nHf9XZ0CrBNy/NfpcHhCcXyyEw201n7UIRPPWZirk5H23BWROOP9SrOcY7wXsEPlkTeN1R3qA9AzrVlXetHX/AwfAJh2AMce0JOG7ZR8KWKj+vWVrHWTpGZh6fdSqk/35lztQwfWL5GL2VdbocvBxe5wcWQidwpnjDB8CspFI3vuCWir7SQZSQ3KC9GPWKyeU0BFpEoBV8dlLCaeDyvU4lEna9FiPqmHxfmcXrgzbOsQXGKxVfd7dtUGWJlrjJ6XsuPhaRGRmZwk60587KPXFrpNxkGaHOS44YyXY2StUiSCLK345x1AWIi3Oe0iXNWuQXQQzPJL6WjdlTDkONGqZB4etW2n7A9x0iBiIgqyGKWI9Cvz+dcDj7uSsTCHyJbnDdBxVQsM3Q7AlTUvXAxkAKb4WRjcty0+LQq/PY9a4ySk3G2f7CUrCI9ww9oZ9wYrHsNHoxIPiQQ9lzKIB4IeJHBUfgnDsMEm/nSTVzywdr/1shuOYBh9e0Jhz2oEt+/Rv7W2TpRHQjpYlghBg/uBKEQWdAXBTNv8Q1CiqoSAm9L4JNolmDeDJPlE1b/30fdfjGcQXF/XlgyO4vAqTBxR2nUM+H1SoZLwbJ/JQ/ePbb9BGunDN7bkkkfj3IdLCdQ0Dy+R4hjYmNGFYGYbtSh54Ers1cnUS1/SJmZbztF4JFhDJ1p5e6lR5kzlWAe9mCfLmSRDeoGlJAER8GXvWTb3iFsm+peUBgadUxXwa3Hv9+Q8qmOHJPYnPTLGM4mM9xYpqSKB+4h34HcbKGASu0gEbjfypI4qmExVNVszL8pHX7O3BhwBrLgOqutc/osS3+6cX1Q5INmGOw0fjP0h251ISduLblzLxFP8I3WGwbZwMGdeO1Q+EKeQUj/OYT1Ti++OpFk0JjhMiNvCJHIumoimdgfXp7++Uz1shTBi+8Ku7XW5LM0hzVMebJ0QJIZeFqM7YSI+0m5P4PCnIYSOByRP0sptPR4c9qXFNq8fDykaTQ7SL4nMYRgStLasc8ma51gsZFilnmZ9UFhdQI8viBPWVLSX12eFTZtFzHcuMKmTDaxcM5RTKYIzXRxIlzYeuGbH+Szt46OTOQDm1P68KtT2ZuPoEg4CzaYjkvmFOzJSdGfukmh15xfWT2S60ptH6sNZluMe50vRRVaoUfDA8gidMbfaaWq+w69v/kVrW1wrlJ2YlaEKcvAhFUe5ccuBL6OXhEv6mBe+CPhpMx65ydG2KlDusdsHuO/Wy2ScuP1ytdd4uWfzcGfYmbz7RL+4NWn6QXHcLrvvQXIOAozEEzdHssdpi/vTVXFR2WxQlqsJNIYVHSS5v7IyghIOLzyfDeRko8G9XzESUHdJ0bQfgSohXOXSLufI1Jw142XG85UDwvyBo9Gqkrub9bspq6zglaJ4m3i04KCL85MyriwxBIPrrFv2pSl7zUxvRB9PY+3texa7eN6S/OXckXvpzRCcap17dNYkiY5c1E8lDBWeMDQnEK3rkYjyzEVUIeezQyoaW9at17z8RnyCDdXq1lfY3uopZoIyA3luk3nNTm5TlNFHvYfK2beiQu2vHKWEYpE86zEYHYOwb9YmV3FdMqiRA8AFNk9Lax7UDzX814jvBoRFR3+ND+YXiidsZRxnj7Q/VjanET1skNlfHTY3edCoowQyakDBmfgZVwo+Y6c8aXzwrDrSXLROKt9qR/kh0XebuCiesAcQgdpNZM7zRRuRO834Xw8L/0CBDwor2Z4ww3afCRES5QQ7I0vu1LzQJ3MIM4NaZxPn/3yoIOCp/8npULmPSjcsRN4ZN0rPJ9+Ozzbmi+3iF7aX7YsTM4SHrXGR05t9vGLF+17VXT++SfB0AU7lVtrZiYqB3DKRMXLNTCRJP8dlwDAMRQkXfajF1bgjeNAbPjL505nMhfXD7pUZeB6ffTTkSGBNMWMqMX4f2as0c9dTTPRak0DgoCphd3/2mW1fx19jLgkN2SkPgTiVyUAYOXwzOfMT5gNBeNj2VhOQ0eZ19v6QnJ+N+xH3FF0ntFCvqKT4+7nCcfsQgAhE2RaMBgtCEgZICmfyuF88kSQU/FqK2hOKeidtxPVmuEsp64yNkbuhpSeW/Y7IkVpuMdOmaM7yu9Em2V3iSGilwEi9VZOEVbyJJz330733Y5RKWwrY4DEMpxzeCFSxDa1sxHwBncS4L45WdZ/WEvYl91hkyZMC7VIq2kE1VGqztYMWTM1T7gcLKl0xb1Qk39MuxyhKbOy0ceB2nhBKbklXP7npZC7axFHzB4pspCG2o6zINs5NINWev+Tku88ZFayqeYz9DF0xGY7x2awLVMEca8sEAbHTD7yDg28Je1RT2XD9Sg//KC39Mq0k2r4wZyy0ORLDdjG/0t29s/WeiU9DsjVkA+hzKXb0L63gzD2Aw5GEryaSLzwzQ5J6kEV07gPLAvVn47INzfg9LtwJFb84i1OAyIOoZNjePzZaujZenKpdhvVMtSjnxrpkZ+QVaHkzjAEYz94Q9010EeD15pQcmKbixfIK9SPHV+n8J4AgoAmxuGXsGw+qoEGT3xqR/Wdx72Xqute6mQhOIjXQ4dfZltujwgQTH2cjk/QRGOqkZpmu8Hewqz4A1tXC4LT8FMUI5hy7ww1Twl2lEP8gTCtiCS0C88c9jmroEdhjB8JdwFsYtkhcAwDVnnPlTyjy800MLSOzBfh7Fc9BMvzpPcTGkSSq2rHLfs9H94EegCjJ+BfkQYWvzkYF8QVyOuGfbOAtNrkOQEdQAd0twhuAK0/mj3ybCtQcFsRxY1DCTquP1eswLJ7gsJQOgTHL5HW1aJE9SJkSkhkt2DYe0R2YSIaOnHch4R258pxoKUJp0UctwFuNLlvw7AsOppWgnS5nV6/MxBWorRPM69wiywEchAP7Vr5QRo2G7emjlGmQErb4zUzl/BAKCIELCkokzpF0RIrRXA86rTAtBIk2fjSAwJKe2A/+rN2xpIYxdlQfWVWlwjKl2WTfIpHiXRmT2/ZW+JTgvYV+oZDragaTleRP7/K/Dov3Rbby7TQksWKHHAJTR51/KUyImUyL7oQBBx5dpsC6iDlruQPVcBWJYDAzu44lBHiCHuDF55pu4axEruFCyypxnQ2D1PYRGFlMuDC0sMwHJAKQk3doNkOF2wmMhc4GX6vVcpepixWi0cWsdFSgHQBylzNnQzKnsDFhp/wYg6U7HhUxmgfawFDVQ9OlYtQcbToJvdK4Iav8cCRo8BqFrIKherMpOav/BmybKuun/HSGV1KtEg2tf4gAua6IrcDvNm+I3hhJ4iBPIpjlAlpHTDfeIuZi0z/8sL6IgLOMU9GBb0KQjJ58GI04hyUDwbwc7mrefwDr1nmWw//+SZYSZ8PGHRGo+ZxmAR7QiQfu2uul8BeVLBJvylxQvLSm3o0yWBoI4taX5tyck/DXHvWnI7hAumwbfOPF2kk3FFGr/aWCvrrNdacArN6FVU6OI2o00qamrnsPEzQXpWwNZWCkvTSwAAYvltRPfb+rT13+y5AORWyubH8IWZOeUXOULyJQq/OyS+MsZCGlKQjb59vDeWrABd0Vg7z+sAs98X+6D1ho6dhr3+q2AaC9j1N57G4q6pk//21UQGiZ+BG1mVRNC+GBMlLYpBxyMll/5+QMj8/jw0zO1E8yPR4sOg+JQU29riPbtVNFvsYac48Giz0Nj0BPlE/Wo4MSzgA09zYnU2nAGkH0Sk1vhiDLkQNjUlYBRl+YpNtmfhkH9ix92LrtElpZP01kuWnwPjMfrHl5IanLSDXRCIqbeWhuHBQuJy3A1/8mvaRpyNoJGEi4TGTeQodxXls0eIM33CO8fDMgCzgnnRJCGMe35fh3xDGVIrhiMAv9taJcRekeh0O8J3T1dK3u0A6lfzCzqEcb1mKpEqkuYT6eGhrBu8mimzaweWC1yX500PowCwWRAXHsXqdl0v5j4/fX4+e/D/rjU5KY9egjlDIATBHllN9Prz7KR7W/Vjt+SpknKVz/C0BmQoK02mCwQEtagV0rVN4z4UDaLIWVO644KcY5gvxggsGp6X3G4I5MIVQJwcXSMp3qxoMLXKZR55eiM2GKMSdre6ddGKVhXLPQLwDXvKoZu4QCYaRVTM2ElzSUXIwbJA3C7Bm/HpaVY9DWd/rut81HF+2sJMa7dUob10PrrOfrJGDCwEvcnuvdtPBclF4VWhWxRgfrxPWyfSSmKKueHDRPC2GhJs/akfdG6kuAPtRF58jY4x+SWtmOuUKTWC1R7sr35TSdDoo4Kszfz0el97i1Y8gQY7KbPKDPk4gkG9r4l+MrHIWDbua+1nBDcqs9zV2QfbMN4/GNUkEw7f5JNwSeP212v4xmlPfkcmLP6Y66rmayzQcM0+CL1AzSopXzDWNg0th1AVpbWdqn/40a0jP3+F8p6s0z286IV8b2ZaEmEeL/3PzaCJxlVSLFzDmrXp3dx00XrZH/5fmdMezr6IitPzP3Wogf+zWvXO8FUqEkVBGlxBEUJRp1VLOHRnfyuhrC5Qa6thWFELhGHeQWpurO7xvPYhGJs02vTf8dZPLdvVHvnqdq130iEnlMnFvyZj5yrBS2+gTaYtJzRVuCIeyhwSpTrvu+s7RWRfuZHwsUJKFDG5zeMxPgZJ7ofE/genHU3+amFeCb/bW4bBaMuzlKDTR7iEhkYwcYl4zCLol3cadIwJ+LazJIRB1DmK4415ivNaDlQTlVZG1piGLklqJBPXkNahw6rwxDqHH4P6cfLnLCNzLBYHWuKvQ39AeLX1ZDd/adi8Bidrg/eKB1QiEO6tqdLCbN1TI9k3ZuEIKtzmIVvO6yS7L4xedyRZuNtkEHAdKHguooJqshcxw56PpZZbKx3S3I71IWMhp0T5FeJ0h+Jv0PDrpXmEckCoFlwhnsG5DaS1eNwUscRuTroIlcVHzcYe6nRoBx1XxF2berGfzZieDiRmkL9OkVJi9ehSUS5/D2j154wpqaNWs71Wj0Qi63M1T+YCWZXdnj7jxI8vne4zBvHRFllNSD5aURpT4c5fg7DEQ4WmarNmHIzX2ki15WqfUSvJHqWmNJwburOgm245mWcM8lrowcMq8aOacTltjVRS2Z5dA5/zQ34rcQEFZhchT5zeZCoCUV0EW2UKPcT0/HJB17PtwUZ3b32p7ZIaCQk4pyeqKsDTel8ZxfEzA1gR6z1fM/3ngUgePgwWPzeqfhQNJEFCL93aAoSPMCDKb1rM1tgysdSjw0/2doEMaUJSrObWrNLQyc7VTi6YcWDKfjBbu8mz2CkgSEBjVDSoKkY7zQrxdJnqaXBeZhEIhUss+f53eq/+gE6wGjhUMfYd9FF2aGoMLqWuBRxYm2yFduAnf4vAoUIj5V/zRFR8uPhDq+Fv9Nj4GKieq9UUZ9ZFQ+cYF5K1jgm/Ur/mLC4pjSo6HmbBz9zMp7TxcdhDRXkZJeT+YvVt+AIpNEW70x616sDlMvhJJJgAh/MCSO2psScEzlgLk/c+dER9TGXxOsI4AhcU5Gt7mSXQztHwFnv99DSEDk+SKX2uKDpTb3dU6D0/vJRua40lKVWGe8yWq8zljaoocYmGTS2ghO062HhFQXrthi+JOz+HEBvpZ3aJUCq90/1Xwt02pwrTkdZzgn4z8gfn12ZNtNgLRT5Uc3SSoEo2k27ec3s2/97xwpqv74qg4hg3rwOYHXpBROlaQrQ+mrKPNq3lCmqH47FFkqh7kfBZghV+0E0QVtYsBG8tQbZlR8/EGzssp0METMPj80sZUrLJ5BgHUfWvcULvjVQf0kiiUiTafwTaslp0DJYyJhTrS60lB+rM4WKnYAxYMp/fLLW4zdYV21PQWbyuLZez/ssyNju0d6xYoHCrp1BttZabprBBAQUuypNrZPTemy2SV+byzoA2OXXj8TQr8b7vPrH/xLR34TKRFpVbK7vBf9xRyzFd5x3aUyGydVQvDlBDP3jIedp83cMZRYV/zvnkj4UhvmUyOOezpJtapxC+olrGLmPbiAupLznQY8AnwXKpo0QsUpKHbh8f3nUPnqLOCxMXDc3ENlHRO356VeGcq3hM8Ct20xP3avt8r3kFgu+D0lqSxEOjNv7NhvAL9Px+KIhm30YBoxz6/Zh2aSxWHWX4nqZBl6i7wxLirDoyVSrlYHAF4QESVQkEerMGQbDbI/xd/yQA5jErO3l1P1AkWsrsNlfPZKxJNBX5Ga79eUU9N2J4RBDHN3csZezbJmOxe3bRv78/d6+MDNFpx8Ol+o2tWlYyDmx9MCu2RqBzDMJkP6xNf0+1V9E/F/AE9HeL69y+qzqJk6MAVKhgKdYG7vgQE4DiQE5jExub6x0BjaLa0DShkl1uzjB0poHZ1CG5cBxRbVcXXU3LnYMFV+/t9xAwrB4vYVGf92GXBUve4ScN3nSxY/j+lXBxpTJ94ssnkep9c1mgDFVu2HtwQUeTONdXiPKH/C9dN67bn17mMorYeAQhdRJ5L/53dXIBqKEu3gWdq9Z6sdETpA1EOUdTFd26rg1WF7Tb+UvhaqtFVQPwkLE9YnmrvpflBI9lsbqvRiiyAgAxA/DvvAEMXt5x94/prX89NDzg0gwNu3+UEfNOadn/ygBB6ypHVRH7Mi7kx3xmKcR/1z5S32wsvL/nf882f0yG3+xvFyN0LV2gDCQ6SGT9T5qo2kh6lWcvxLfY90eT0tJvy3EIMeX40hGvA6bv7MVOqFAPHqSmQ9EAD1zb4Am6DdpiAAwasRALo+jrMC+Hmt9v9pvBzjSnlY1am/gf304VhS3ctuASwQqyozonuIu7PvJ14PvzGk9UhmIJr/lSbtBxU4s4+JdyipodQPXq/8hNI34kv4h3JOtpumw+KCH+C6ptyOCReJJCF/5wjKB5Leo6mt7Gn/ZtJcvgjFAp+sXj7x4De2u7X+FOeq5UOnlXwS6heRQy/vAT8uAlCgjDtbkv/SMApM4aY9uw26xVvyoS84VXeWib4SWbbDTQYY/E895V5FyQEyuCDDTxObfQQQSRK/ULELk7PALatttpMqMM/5s20UrAoz2Yqh+YbJ0/DeGZKLdUFblaR6tecEFdlx6eFLGJ/rCCuzQnmEkFRdwP2Egb8nPejxXOuCyhhhMeBULuw47IRX9PL1ryGc7v1FmQbY4mUtGCFSGMYiaxu7hV9WjPi4oNCOOWwcmNmK3Uf8IT4ihN1+w/4yXZBej00rdPpOYj9YCKF+cVQTWDBzdOMWpiELItvmstBh3EItrH0iEeZ55Z8Z0RhI32dmuqemFYUK+Pndt5m/sE0yhFijAfgqX8/SMbWiif0C8uGXAhO1dnJjZ6vtXUmMCf3Xv9rqxrQNar0shN0vzl+Dlikgiyg4/xQZsgRhPm2wocYcpefutKHvl1O562clQ1Z0f53eOSDS3dcnV3tB4Sxr3FjeC1JP9oEDqWjY1D4D9qfPTNLByY34z3L2CENNa3B3R3F2BZ814FJQHHk9izU7wEJpwfnUd+RpQ5Q1d6OkgebtxvjGeeYL75decUDy/YekdT7kJjWBpHrnaPdJyXSi4mVxiNI0G9hiXSbQpZ7v7OvOIfd1537KMfn34jywgSu7WWPRdaznhDkwNncHY8fHMlw4FGG+4n3lID/acPfEs+V7rPGrXcF840QDgGxQmUcNPrLKwbGlGwbK+TA1jP8O6lu1j/Mq52xDrBiBlFTzvWYDNR2D8C36K66IWAdZUyG9rBtHN4juftU06a2uWxL26ekDAAn74y9psedeWTH5qhXH6PDHFKdk19f3FRUQqib0R2HRdB40WBb0jUVGZHkAX5unT3Bp6yuu0Z+d0ZDyRJ5P7TNhTEI+nZBR3oJ4V6FXPvo5v7DoL/D/nsBHlZMqCiB+a8rdwZKODhy50UUrx/4KrzXbVAPvdcE+0GSaqzIlWdZ6oTc194pJdFh1h3MwoRP7rLoUDVuUD4+oFI+uR/PHNCOGuac3HgqA6ob4OHRHcC5h6y6zPUswi+gTK3XQYCCvhMk1Xm0UpMlRZmTWMPYCI+l3ku5mqwSC06WM2MfXCyVEPcVS8Zp28AHxNifGAlFgJxnYvKK6gGeXIvBVXTVriqPu9/iFyOHYReCvsiwStLEkxabrhB2upP/93iS5DlA2T+tF17KRVya19q5ZkpishFKSgc96y894Hy/9vE0493DakutIcm6+2V9Vfnejo7w7fQH8v0ARxGI3eQk+ldFnzPerMtvO5OM/jFom/EF7oOxCrEzGafT1LiZ052ECzq6K//k4Xvw6NxuZP6i9EGOsB6et+PAxJEH1yaOhXvuQCcFZAiQfopdroMg7Jpi4F5q0wR0vU7o8WAkRkwai2SOOWLcErTa82pxjXWtawf4WcNld6dI9nR1Q5d5rpzZqoCBdF9RUnIkdvo5g68jjQc9TsIPsStP/Tce/9zYF/uT/nqO8q6XCIht/2QahMtlyfL6oWL/a1rYB3EkTKiypxDKToxKYuM2G9m7viu3nP387CF2vuhgq4uxExGqQFeGoDuxQzvBbj9FAxMzMvttJlC4vJtrSBuc8w2ZU+wakr8xuYlok/E9Uw8LhijoQXMf68iQR3jQ3CCLoJ0O+STzsbKavkJrVCUPE9HANOUMaPQVN9eaED7aCIWdwNP9KkCCSfNFi8RGfBJe5NQdtGOlXdFAoUkHMYTzICTpUYd0EUIM+mv9Lq/jXNHMbBPkW0n0Ks3TVENnJ6QbtWPTXWHtPF65V+j8U7xTah8mwyDr1P7fV/Z0mfX7zEYTjUDLY95ZD7vFWcZMX6xmzE2ORhqO+yag0uSSjUDF7sFnEr5fYa3gCU66v6cYRzz0rBjMwguuKNI0K96SuJIL8Bx738MaXSxP70JWVVLcwrso8GZmE321RhpsjqXJnfaGhVq15LwkqEl7xUUqfCD48azLYNIrFu48jcZRxACZH6GxjdhrYj+7jbxJn4lF2eNb4KoSVAGT6BVUdDOZ25/l7lPbMVCKusee+IzRLqyeDy8OGHm4LJ7lny69n+Yt4s1/zaNTplMRJbp3j9Tsuiiga0uxmb1EwVih08qWCWH4rkcLzVUqGouBG93yfIP/ewU3sGAZUy5JU3m22TyjOyFS1JEc7nC9zWT2AaVhWtMP238EbfUTx/eK3AN04HD2gGg9AD5yb1fqgsfo/WR++qio10Bfs0LrOhoO1tSWc35UrBgtZ6eCuQzuYmfaoHtoBmCKNFVvWHm+QTwgodTYx2GdDGqTh4X2ScIsgHr/a1ny1rbxyBqQ7Yk3vSvDAh14uZ4kzUQiXEFLEyy+xzUAJyHOiF5GOLBsL+4twoo8fKUOGXM5I9hz7izOdOQW1YW0L66clZTi1thhEmSrhwHv+/vxJhdqlbjEfW93CYq6xoJOWX5RqPHgbsmZ5fNe7G13vBRyFYEBtHkft0nqPCpCmc/xNMTyh2RplqVGKzxcW+6EIcmdOdtR4ouvDTAQU8BDG1rvPyXB3qE3P/iz+FJ6tUZE1k3W3AM6Pc9lbn29ZHF7NZS59h1CL3TvDHWdxt7tD1jkxRVb0hCdHeZ5nZ1lrWa00wTzJ+Xq0lU1909sEXVKzdopTcGvrjMUMU86LlPU4sIc8RFialknbD6/2PqN8jrNAPkmuqcmZ0vmaSnRxkfS7jEZ8xzfHbuwoDJ4LukOa3wDbpf42L9Nx5i2NPx6HhBWMZXMsTCJsktPqKYvyRJp0zTDhEZKu8xy2n07T72pj7n8PQCadkCtRvvihJMB2GymhZ1RtX4QiJBxDGXV2C4IrgsEFYuKuEeqlAuNJ0pQ+3vg2VH7l3VmmV5q9WDMungSyM/AhccU5X3t6R1i5ZM8X04kh1VxsZyWJAGTLrdT24kFdhpcZ1djgLjqmhc2US3XAfTDLxZ8tmwmDF4Zv7DIV9eQHmcjY1UltmtAlkYcCaEhJELhlCx4ioJBnG0CzqJtbwldOPJcW3xIsBnKp3FqgdQOrG53xGqEJA3N8kpJe2erypmgK/xu6vkn6QkqLVeCNVXFSD+5wPJTPhm9YK2IfY2WvFFPlILf3NpHbuY1Qh0UMH++UtKSWhtMmAH3dJHwEuWDzOrJ6WGTiZhFCpNpAKl04i7LUVOAOh5z8C4eOYudyReTaFGv09CkEu4JowIsFFTiFeg6CqfZ1iZ5P4l6DLIHNO94r+vGB/p/mC1L181DULAWq6pDCwI5DGjUROy4nC1Xxie/hQlTfDtDPj3EMkKO9SvMP/9tbOL1/ILJkORJcVcKNk6SnIWMfj1jA693+ww7N7nkLV7fGMiu4nFutT5sNyUvxhTgodRkXrZp5+Yjprx/mfWdk6PSB6p0/IEJ2UXii3E7AL939dh8l9R17IEekCPcBD0nk59gmdM1hMfWMIk6vs1wPA4QL+Hm2DOVL0lv1/ewry6mlYkGoFnsTGRGMNirgeivg9GgJC+7y3Z2dOBmVd1Tuh3N6b2iKXpMcrSabUd3pOaZWC6AkpLGB7YwiYjlWUE5BR5rlgTJ0mg8T54P4oZAyGQ6RmBNrnQ+aLsSSsb6OLSPLMb75mNwXOeyNFNP564se1ZpJgtPbzxzJUxH+1A2yyoRdC9HAuHU0iSEzwOL9t3NVvs4HtFfuk7AL+Hm2OArcE/z6dkdxrHicIkSvTNLD09hIt6aTldnkmugEcm165Fk/xm+mBrXvR2rPIodm0P9MhJeYdGxRdinDgcjdo+m7X9w/6eLgkRKuxi3h5qcC2qqvKxpL+C8KHkztmtDSsBgrE6JVaXF5+T9RavIssTofqj5aJVNA1FB21Y63RiZqUiW0Dno8fWiZ/UxW0LtlYFBr/azQ3i7p1SdKV05r6SDMxcX0oIOtzzlp9k1MUVXp/mhgzTZhti5M9tz0rQb5F/NSaiXws+IXMA8Z9fKFVVSyhNN3iytd9JQ9L/3nc4usUrrVpxaXEdVNpeel/5xlAm9SEwcicnJRZnsRofpDSEulDz/kGvmCm1y9+SDuTkMYdhzk31bjsFnF+jcpa7mBt+L+WNpYuN3+ls/3eVE4MyrSZiqr4rxkbqY2VwSfNM8zs8JfMck0GXPskHGSfxsUtc1dRXn3Si7at+IMW3oJsjFz6flY7mUlRBRnJw7ZYRKjTqk32K3wplbdA/kQ3MxVgSl/Z2ccRPimuH8l6wEaqC1FT/WTAXMYY4UgZCPzovfmZZz406upW/YYei/B5jeVAzszJOxwsv19YPoj5WCFaC/Vv1vfrwN//ma/p9G0792//Vxag3XdZKsUSpOfKtHjyFV8HtdHJ6GGlfeqpgmpFkFNiMOA7uxPm86I8WV24icuZ7gEnPqbVJ6Ipsgfa6TijjiHPPwFIZxwiKPFV0llOdXUEzRAkS/tGeXppGMZuW+06OI+HmqrPmGuMKoWoHepPMt0SAsaejJ78+FTNPac5OZ5zh0QM4wBfacOhambPIXhXRT6mZiX6PCmiSKsZ/JzOvgQutWXTlJiENaM4sn+cHsMNnPbVvhwj1if9dJuK/f76C5ik7rP74CbDEammFG+t0TA2bGWkFh0E7nu/3Wdm5lT4ZB06YP9RbORhBOHrkwkSIhlHCUJFuinaR1/YbBdH4qatPIM/jISkyNYPnKa4IeQzj8bPn5kSprCioy4Z3PJU48Sj8cAaK/HsSgQKOVPwO/RTc1Fo/9XNiJNFhMIOo5Fe/Ro9M0pe8u40G0sNQifpLHrIlxKSUvp2EiXCLGtutPLfTu1YJ/ap21V3K6KLyQ8Qb4qa6VIm31lMysWkhH0TFkSiltiS5Ry7UbRdE7o4jMSuRxRE5/eDlNN41FCj9uSpqSv2+kI6Ako5IkeS/DhF5lVBFrhdV1bGyXBiXeSVgRB+rskgwFHUDHGEpIHVc0KFe+n3gnuVrh4ha2D76jVZOv4boGt5UWOqBdKzDfWfNxlgt0UHsiphJfqFPsVSjE6Ml1ch0WjMjrqTlJgeCkJVQal+McX+nnNW01GvquRfh2eWmovETdT7TV6n9/tMoN7VxmGyoevmiHdo9Zfnibw0sOWsvqBKjx7o+5D+hcrbYR6GbscywWQPRc9bJ0HCVzPYKtdXA5ZCM6igUHR0j86RUfUNtiXe2F3YA+Cpa0Wl8hmI8mFCa92wuXzDaP3x/Ljsw+vAokVn8TCELr3jHW1iqrQsIsYcBe2oiry36NO2rEwDsz9nUK9AktcU+Q/akNlUWSmRFuzqJh7SR4HytBtQBFex1T112ZAusAfAyuUvCP/XWidHx0ZS5LbKNM/aRuZjM9aUdHnn151dR/UYCXst7bTORP4yRQ7HdmqB97P+2LFy0dHbCP2mhcmTq2/gtkMtAOn9KIbq4wkwwFvcimxCID4XjCluzWeO9nXYnjyOixbdsDE9TzWseaxUBQTdwgugKUsVMlwwB5TCPq0kx+fSuqcmEhm9xF31qbhGuEZH41A73I08zl5U1ZKyGb3lJzFoXClTGWLz7i44zreL5a0BUOrpEF9JhS01PtpNV+p7PtNY0wrBmVndXevlrWpLSa95UA7yBI+cBP8ApTAdgXXsx7QbiQvkaTk3Ze8Dq6G4Bob1f6rgCbxW1nPPF2zl3+ul6HmnRWTZ83I2KxG1ZmIvXLcZZLnwntsgmDlf5lq4GQGonZzbdcINODmzaCeOhjl59MI12ERPe1NNsmsgxsxNDjowhCGjnn8WOR8v0lRruvqH58AnKY2VqJK2AZjSfPSJPZQxIy3llWWsQDfd/v61xTSX1D+Evld7FOh6jpzpwYsIeDft7ITtmPZZWEI3Aj/SkQxztKXIQfSxjvmZvuoySRFtISdx7r5N6lQz5Un5yOEGxqo9xObUwbuaTdtl9LzQBJVpWnuBG53Ke8qbsP+PPS57xS6C+WIc7HHcSaIxL4hdqSsmDjSWe0OsYdl4HekjQo4JlRoWKVi+WkQPa1URai4Ji7+8OGJHuTwE0fSMO24zM9Sdf7f9wbYWme/uApJTzeBEB3F+qYqchT1CMAFsmkBalZ0esHpKhQ9Un69N1MrURKekwkwqXYIR5kYD2+jrsX2nSEUW/HyQotUauB4xrJdmDG1bS6/ldoDO7fvHIhm/p9k1jDkZx7Q08cXHOKEQsQKN4LE97EMHN72dbV0OqJg6Ew+O8mpYESwIomn6+J/GZ7/C0A2QSHV4nfBI3cpUSxsRrM+i9gPpswgDWTEHgvQhMWRCuBPAskM0M2acxVl457n2869v7yP3+LqjhveXg0xLy8nMIALiPbP5ZAbtNHxo4pXtwxqFgfR26q4qHzIsIIw1tE5mWpvma7M3q0y1KBXbEylFHnp+N3dJ79F9tZ9F1jKqMz5ckCi4s4Fn5VojPNPu2flt0fcZjCLRyMmsJHkbHODRnEaRArhzJtHoRKKsRTgQH0DxfVY8lqpYaEvwSYsJmWM+NeMkxPOnJzRBJq0J04JkOEkshPHS3SdURBNBOX0vv9FLQZLbwqqqbsXA9oHVK1s58Tu3OIVGosNCXFacXED/j9BIFn0nSXA3gTcNbUyge0HOq3vdPDdz//j/mN/EeO+iVwLQsrX5S3zsAi5VwWkBopOm+5AtOWxubIn7qphgkjC/XKdgcTTXr/emQjlIU1SECYLgllUJGEy1O10SZjh87l1PHtpXC7TthL4KQJQqPB4JS0VTiNPvDFHmc8ZoDrzHT9FYDfR6zCTDyppwPaCBVeK6Ap2Z5dgU9VwqX0djmJET+1LPuzYTmhydCYO0oii1pKKJtyGxkCaXGv6SiE2ezkbdSITWKxCCrHT9l5dXZ5a6xRZeIqr6HsHiIl2VV0qwen0WpR9HkedNDHjY4/BLDMB079KXam6AM1zfZ4XFV0jraUGA13UhzGuqbFUlXnQkIqiZXCvRHkuyEDeP5uH8IvZfagdONcriT0vw7VJIPdS3qlOaaIQj49+vzWTtVhz9Ml8GNUSulLLkVImwUerTO4825kJ4zEnoaE/wk7JpRBdn2rgUdgwpNp4wRDH9h6xi29XvhNmC0CnBEr5hInZ7dmYAkLBCgQOZnXBTvK2TQ3Zw+JKf5+MIUesyrq6iZf3suU47RTQoeJk8T0ycz3/tNFZ7siyAFrdvvt2YeEILgrcqvU5uE36YzByXtKyzkRgTpTs8SfKg+XjM+gf2OnLvVQanRVbCH8T82un/kiU1Atdt41OLJnNZXBY0Ww6Es/Cac4SZIblMIygb1d7bgc1E1GGumzy2ASz1CDQ42v5lqYrld1BS2UAPw4urJ9SzXvw+E0mPnLHR+y8U/iuvXoy2ryQMmFw7llHmugfHQySLPuyiDu4Nyg35z4cYE9K35z3IBf9WRA8QKm+jOdx2G8+8Fmo/bVHKK7KTxs591V+LFDCKfD+bj8wQrAX1dhzVm1Nqew9DlKUdUORrUx10v30tbn00GcUjd3I5EIX6n7G3Q2UgLJh2tMfmG1705y26CFk4O4CPEjRzGn+3vKNcqjTZdBqDZU4+ZDRuZYt/ALBrdlW9IoikKsjW+L8XLwSubqcnrAVl/kNFtOCMtZaS6bUKRWgGdFLxtjt5KLm9f/mlFyyHMaJPxR8NzFkOveqkNJQQYA1OXLoV2LfuKyn/XUN0FybdGWohQEnJDNv7JL8A3H3jCMB/12VLTdkDnGip1GKghLZkAgf/zEYf32bGzImndqcKzGUVE2Skl+V1S2H9aR/6Vm1wkW+9/yFUDlk/LCADPQC+qRRUdz6ZLV+tMUlypW0wcLtDtrHWhfbtQonh3AQdb7wnHv/z+vM48YbHjBVY6uG+QwYp8ciruOR8B2HAUGhVEMlwxxzocd8MusE+LYlcOLxrfZp7/00+2ycEVNAkhfTwQO5qDQfQz/zKdOcSdmVU8zYjeeIxI5Pl16zPVA+U+zPuMrdsLcM7uxnLTu4qMmk2mSZK0Tl5PnCVla7PHexhuH4kKH55tAZT41ydwFYa4Jjfu0eHDf8zsFA9bl7HLtc9Lb9ad0C/KDHzMKfwkD6T8/oSjhhBucSAiH/P9nAwJihNJaOnReOxnocM9mDYdA81TEVvgOF52MYt7dML4hBh0InU/yt56QThhzdSHLBO10ZeeK3cqX3Ef592pquE6dTsGWJ2qabeYzXL4cpXcaOzypRC/Qe4K4we1ReXBYeymbM29+cP4kE2j3X8lo7lPOJln/ktz7qavdGVU/1p5kDnd/Oz0sn/5FQTKa1jBndy2U9wLS9qQ8ubAF0zrYgOEvhg/8XtpNOSzXb8YpoV372Zz70bsobQiK8hG7JRZGh41Wdeh7Vli33tWCWk5TsNgAv7yDHNm05qYNs5wwTHUunhRSSDZmVdQeEmSwSXiT7DDMnFycBMMDNomm9S2IZmTdkU6UrRTUrTTzQnjr84npI8U4bVhtpSXqWeGOwY/J81Xwi2K9KJU12uDU7pH0au+PmN8XWxX4ve06H3Rik6geeIacTs1hfcrUx9sJY3MuWc9qQB1zQdfKRYpUE4mquHAyZjIIMcfSoBH56i7fgnSX4fmGGzPJKYo5mM/jnmh2GIfKvSW5G+VSXl1XfoAp9b4V7RcUUEJNyvNpwrWTxkn1XJ/hlTi/HPasF8xiqdAnYKAjPSphfG4LwwCyiL6asoiMy9uvlxEvXrQ1LV8mQYxN+0E7UuhbBBmOwM6CyRyXNaUzBqJ6Qzpa1luSNuqe2v8N8UR3xl5+7XoGQC0jnejj1KmxjNKjGe473/xunWIvN5CE3hrFk0n/QgQYazVyWkh8taPvvsLJwnSjOQRUZM3hOiuDb9FZaDnIc6BOP6g2kc2ymCYRMbg2KnoKZ6hmNa6EfJoDT2v6dqBNQnKJVxDLf1x+fMDbwZcCKrsTmygHEdzdGv5OMHJAHHPzJp15KddHIksXGWeIbYbT4o4RcpmHELSiEOXF1jGyusuH0SmepJ9ST3ETfX6JjskviVzxBqCCyKa8oe3nnyICRaLucKDM1g5uxzhRO9x6lG4XNGR6XEKQNM66YohCjh6VmFZ+Sb9QMLm+EtdbHVzSWBnXBKkptbAgWGiNXwWd7tXCN3tuQgmQwj7RkpzKBl4fywNEUStNZfTkxIWC+FRRuaRmSP3s/iG2Pzc39zAGC7KoyJXUXcxIyEvLGp1HFmFncAiQc1lMTlNjJsY0M4HilhGl19scVHVgDk6VWDIXSNlE4wj0lPv6aN/2WD5Rb2C/RSP303ZECZHOcchsDJ9y7dpk/Ex96twCN4A+1NzrTYYNi95gsFyzH+ctlNU3FC6bh1Z+mLddX8OFhlREUWwJ9JNZw2K4i8y1U4WI8hf+ou2+Q+9e9Tp8Gl3+vF1QAznUYzjz0NlEsyF/v9pQFc8RfS+CL6e1opaI3vPuqs7bRRhl3xBpHCltFHFhzLTpQOjrN41GJejJGEdT2/SgkEsEe0dVSSSDQ/w4HWm1TKzIk0twavB+8vnbXih1hAJWqSRnULEr5ZhdgnPwk7jHkOYqYuTawXERXwzr4mXRgdAUvxBeuHA2a04TdpYaYywdwd4WNFH8Esbemn9k3JWndIGHfTq+KkqMwv954j9PTX5SIRiUZ3MUDAS657DseK36/unPtL10JpC5Dx84L3741o6Odygoncjh3VNnp34anot8jhs7eP6tIqHZRB4752wOnRtJOC7Dqs1qMustxFj6MzC9jgBH49mE8E+rXcRW45W5YwJb0J/QI3Fq47A5LIul11PtxaLH/NRdldJMx5YgMXWQqyeojuiEZ980JUIiuwy8ckxO4ShOV6gNR3sbAcb/wJEQ7z3XZJd9qGHu9fk354S+QGX39ci1HvVXdhtWQoqT5eAVg6t9LK3+bdoUXIV2g7GRgnPiSoV2eNEvgSPAGM0vnehw5EZaLMre17kGQKqqtNtViHZISoHxzQJ7koS03hFBL3mKukzpMIbKJMl6kMDj4L7zc3QcGnVoW0PdzxTYSSBmfUs9eNR6UDaLYDwGrdRndyNQ41jkobJG82qhMD93nuBas5sY5Op19Cr47TMcJu+jE/uUYM28iQwI83xg735rx6sI/mtEkArkoosI6fcURuqT1MT3RE+7P6toeH7ow5aeX2jFJosOnkQCmLS+rQj46KTDWb+ZSbrTPq5RISSk4fWYizauUUB4FvsAMCiNdy6JRjZB4GZIZV7KQWVALfnMTGaT5pmiZX4c+RFHG5wl96rEx5thCTmlkBl76YkOrU4+Dlqmd5NkwmNJbi8ABcQZeQI8HRLG3jw+2K/o0CDIuTRoMC3IXyVjqaQf7x+YCniBhA7mtTwvwmRUIyQFABC0wtOfSY0x13BMYy3ElbSccsf+jL7nARTV23v4/Lz29qexPZQm3PdS1D5hHViCg9+vHv13NmQSx4I0xvkGe+t4xdbg7vr3o0dAAcWjQc2SnBpG//XOipNKZzcywwQlBV3QL2QsuWI6RV5Vu9eP48LTftRrArTomWawN1IwNEArNCeNQi8edTV9TuTlu/mx492rK4ozxdN6md8oyDE4i1MEl6kDz7CYspHfVkrJXqF0ThrC2jnvhdrIomM098jSj3w+9FNOw8EZmgDeoPcxYf0NxfIs+yAeUsXZ5Ao8WiioSLLXdInBZPsMIFFvllnm6tDVAB+TKpXSjbR1/+vHMQOoytVOW35pSmnALyMXzjseyvPEq/CKhMKNP9LKypyp2C8WPUJ+kaQ/RBcRDs1agLC/Q6w6hheP7MisZ4GzLnBMEpsBQ1WhIFZ5a37/vXTSZKd4Wi8XL2oLzpWnfI25d9n9ogz+p5AKAWE9cjWaT80FwDF5gDkgqeoUxscuwoGkO9Qz5e8f2ZT4y9IFkSnbx7HRSHEn1wK/i3Hf8N7yZhlW0nvoerUMJ2mvOmE3E9jcvWahl5xOdFA7IZX/0eUlQ2blIrFEJqQVPhKtD+0IdcPZUlPiJ1MyNEwxRmduRd9HS18c2V3sPKQseSlALXzKQyOU25RdDqH1dEuxo7MghZ7E0CCR7GeiGIAm7Ube8UgzDrG3Bt0+ZHIPJxjPZg/gI0fwVxwNPteIhqEMgzUqBEZ46+sRZRekGqpk/xTHgp8kP9tp/jLvM2AILfYVm3gMw20YLYT3DtOgIJ5JKN0GzmJ0uWvN22MIuUTokYBGESkfZA5QxH38HbBIWmNALC9TxaAvWKLtZYOA5XBA06Q6Py8ZHZ8ZwXLpNDVTBUmrH3P3x/E94dyyYGj+ynb71+ZadOU/KGzCKI39g6wYtTckC2bFUf1IHwv6UiJSjF7lfN9ivyCl9Bbh5YkUIQZ+eXwwX5czFZXR4ArCVXmj/5fdKxTBkyZ+ryokuKgW8JfnZwnk3Q/DI2/UDfU6ctsVOEPtHlnQ+8LcBfSYsx3RR4hFBoC0oPyFcOdSjB9nv7+JcIt7hkZaP964VApKFbTLiTs7li2vHzkBDcEsXahsMwH5Bdca74XdzbHdtrJM1pkyZnz+q3ZXX6QuZjVY87BxlMWlYiThfK041AZWFyNoaV3EIxR2KjP7OVqrkqNsaOJjFQTkNtZcXHYXViCCSkSrim6XA7PlhtUC/yXMNMtm2G5KqGcyd9x4g5vi3AonFsMjlH0fzsNK/1CSDXn2XlLkcACHV4PVAWq8Xqmxjs23/kkK60cjzPKvS4JByCl2upkwSpVN7nAdv0f6VsVPQUNTXBuveXa7qrSu8RMcZcDhaV57iKaWOIRvIgaEOFHmBUZNMoS7ivHr2CsBFcM09X1s5qquNJSmwDCe4ieks+odR4XlHzpMrBwNm5JGtihODQR66yyV0nVRodfABVqqJkAJOzXNaDImpcIoytAuIegc/s9S/OsN49w+SvO6FC8fn4VMEU8EWXyqII9kwznVxEHuqt8Vj2xlw3ivprawRFraavxQKQgHESEfgpT5uB3DBCwepqlXTAQUzfx5AqZLMbsrmZ3M00GGcZgaxRzwEjgCB/hV5YbEcX+ks+hoFj02MKKHEhTatRpxz7cMcNr51CJKUtfM7PepJeUAbFceS45Y+v3MKZiamkYGSCVw28INo+fL70aeXF1p265Det+SorNALSjeKSZDB+OupJZDXlyzxBav5u5AiTXiepr4Xf4XhVm8glNeCnKUqlVmBxCj2O4BWuP6Dnrf2eRL6ywLZujszWjGdCAQpEMbD+vGEXMQpao9ghE0YBchSiNZjnODWigGNtCviJljjEUmwsWkShBpwPfNZe5wAUI/y6R3CTn6/nmhrx9ZlsDzf+EWht8aEsx0Wts8EiPo+lbSVa6ZGKq+SpZDPe88arz/cjiNrwegdF74EYrNUZhbj7WeFsWu2sdta37uG4sJk1Rwx3WiQ9NZAPX0tGUQFcPwSgMT3J5KJKi6llyFI3Ti4jotC8cXoWs9xZx9o6k85xSzlDXv7KPwuWAHwlJmaRn7U4OfyXD90q8BvANKsjYTA6C1yMUoE5rhunDhxyno5e7ntLNLNv+hf9RfLuMPmBihiwJ5hj+MxNiWw4UMo0k6SZz8tRzyY9QDrC9aqFgod6C+egmK/Pj1yXJv+IXrVT0+Ra0dClkh6p6qB4FVVe9Lj2WsvqpPQjlJJD0K4fwm7OmOvCtLp/1ZYzm5ADwk0Wc9RT7VZCnpAGOAGBzuoGSB/gseGYSxlymXtPwcPj7GULQyDQZ7jBRZhzNTC70H4lxtnmkIVfPynmSSYMo/a1z8IIIV95qf1D7+so4FZXVvoVwdOZ8MRSGvMAIlTc52RYFK8hL94p9wvsf/eHjPkS/OdHY2O9lFVzWexZm1CA06F9M8UGWRL+n2Mjba1pmXpC2+CSNqphyTBMq9XcIReH9CrXYyBHGJeC+XQE05PyYJzgjpmQXj5ISgkhpD+bRyIGUd3QPIzfKbQE2OX2iwUTyOj1WN17c6WJqynBKi30gzMYh7pTzF9muwVHcpGzWKGUxF5EtX/a4rbyojoYq4ok5Qjm1mEDZ8xmDsufHda2v7UU8dx4LqaHu+XKoasbeOhY/eiosPF5KDRyrCTXT/v3UfpeojsDg76/rX3MRrL+MBHdgnd2ZoKM1Up8WE0rHQ091LCgRmOkr/SS13GFHRUaDXo0QuNFbK+mHvbPp1Jy1aXYxpSuu8F0Zjb2mHLk8Nfadwj3Qt8uSJrzO2ewDaG2q0L1QwC7AZflHXx7xG4cmfF8moedDGzuI+Xls4UdhxtXNl96Ne62Z7z41UTRTM1GePk6fTFxi9CAA/4aJD37Gfah5KRhZsQtor/Et5u2o0WqKwbrUjDYdJld9QiJdnFjMzyXpd0nh55gBIiWtSbDTicWqgk3NWISlLMzP7rSy73ItisuiU4hIuaM4FdU3ga6o6TV737GEYe7AJ/tk33TMsQzpZT2ghgYXVOe6dF/FlgfUT+RHfXmp1luC83yfIU3cUBfWc8ZEM8wM67Sh3+0Ea08v+vuEG33Q/kuLHmnKuY+RN+et4VI+jEFXQsbxm2TiE6myNF3FQ9PsOq8IZzBvSjlM5DiDsry3YZDd4qLKbYVI5gGV+viNmntSaNSGZWkbaFBCLqeHK7FGzpLxLd8qHcr1G25XS0XXB3LyJnIQ+DiRpHg/JkB/NLgn30dxtHpFlXZmSQAi9ygYr7iofjI2+MWAKETk/L14poNd8lrseI7s5O6Ig1hcl9kUORYgk+aIE4MdjSjp+cZOfp4W6OyTlQ6/h7lpnclBsXhT2ehwqZoj63r6nDZC00Y7B5MhoE5BquO4GxU+/hwM+VzCjaGwPkVyblxdYj5xikM2ABpXYveBj7UMc2ztgq1Ba06hMMp5sEll7CMDr2WaRE1bYc5j7omis02SXi+wUvZD32TvgWrEE43HNyASPK/m2ryBjPNnTFkMEqV/Oj6JK1hHUJiR6HRj6D+b5JhVjlGgXNk34Gmr8HY9mxqy7sMXbhlKXgXpOShE05rnhMlLQ+rf32DQYbKAAhRdi1MNfnhlqEYZSbV/ANakDffXQeeVN0O+9pUOH4gRYG7lh4eVYJw74O4BpyIsxs5agVTuSitWWIAj0i7hf0whoKnCTBMN3HYXDj9w4H2T0BvnR22auzBHvH6wSCNNN1wcNdsGR0nMmDOKwCLVvjsKBSgME+GiN+x7xYrEmIwILUzizXTkFKDulDfrrbMEWoLddlU11pWGDu0coouyqLsYB3MD9XF4xnwot+Hc02EtxyEfcxXKMMwVSte9TdsCjLCp2LDoc0z57MjgtAc6aDalgoPTbSSnUKsZxquqVHWKN919fD9d+L1B5XRroLpnzlRmYGk8wsip4ubWRitkRjWJvYJh6PF/6RX5WVcNEys39eR/ITSnqL3NDnLtJUWqDE+kHEV2jbQ4AFMh/WLZh7B6Nf08ZaSCKcTMl/wy0whsieyAc7Ho8KNRMZJdjXsOAzdW+QKueHRmbGsDXRjcB9shXNPYxqvX5UbrP6zpHXMFu0+ogNVlzXWCFyYChMkTLU0bLJKYEzBvgEoEU8iIXnlwU4nKcfUgalR89rWLwne41JNzw0Cu3gc9UsKEBi83Jcv/h6SbSXQqxc8OdNRCijeA0TBKQNDEuwlATgnXw55W4Dz+k1N8K9tvuOJtbul/KE3sjW7rIabqxBDXGdhAbEEtrzz1+826aK44CAJDYHBQFq/mC2qvkk54kQ7SYPoSu9VbmD6uBCCDSYOhWZy/cF8X2uBo5tHW2MFg/HAbC5a4yKSbiJuuoLeOyzkHY5LtKDg20DFOmobg4hiU5DpiNyvVT2QVXu7CsME3uq6XTbqHaT+ngglI3ufm5s8hA8vjFVR4CFm2VN1F+Gg/0hM6pbs11w5ToG//bizGmPUwqd1w5StSNTVEvhJT+EtnXXQntPJiyPWySyHvsMxNyJ2Ifq6aqVV/oXQ3lY48DtHSYV7TFzXyxaDMd4BZSJhkVtfTSY6p4119zdQFn3Ef6UL32SLzOn34rdp+EX3HX5z1iulQ9Xt+p7GZdkb5fcPSmn7fqkuVRHOA9Uis+kjzI933nWptrkq5UZin/4r4oZuBq7VWVs4xq4fEA5abIIyezcMn8ioqJ5qF5eDGfPefolPDDDE8Qr0VylWNgMmAzlf7Nh2nOGTybYfLJUUxsYdNC/Fo5rje8iUBkPalMPO47IlLLAH3mpSz25MVOs07mXsIRO55q33w03EymZ5w7byjdeG9jOV2bf2E41Zxeswx0Otuc8wLrtC6Ki5JmJgdc2tiCB0PKFkzcSN4BTe6+eLmMKAzACpT0ihNd8vjS18DiD1i/FTpXQU8Iey/zeoFVruH74TsqI9p/WKl2DCSTjJS67eDhjV+MX1ninNzv+FPh85Yp+EO8qbqy9mpes6DoZa2DdFDUyEy9MZYELJj9fse/iww/1q1mVXn63iGFDPu1bkDgXEbqp4cylIaOsNvPwOQz50n/1FvSAJjvGcmprbo2nVGhTvrtPO/rZ9hFDLh4fJRijNineuxilGKF0sKtcj7ytVcjjX008WEedMtJSyfn21/tEk0cPWrVZHrA0orfzNIJhIvCPEnKrtxKD1oQ9GQCla7U4WCGdNtoLyPmIq4TjcIlpvRe/sGjAs8ymH1LyLN6GFA4Ejwe7jmZl4bhETUKq9wPqlylmu1gt4408GQYjz7+poxMeyoC+GmXPPRl60zt3dyoh7XSupPSbs/w3/fNUMRYek1uonr7UTR9L//vHUF+TYMnnUBWhxhfuRu0IJHwsnVTeC3T8LvKjzSLQhEYNSdbxQGN+8ZOMf4PctlYn5UySbcYRANyl5NzytnO6+qYiGmQKVg91lSyciQx60SC/wnXuOvlBUBKQCeydbXCxcqRbDHaaysvPDkdpghZ40VqB8JUJ+6JGie+W8FEmmR+1P38I+Es+w4JUmJowYPE0r0Quv3Hqpd9Nrr/BzDoJRQA7Er5tT7dTcVAS3nopcMPQN88CPhhggy3A/TfHluwAQyLxbiqSOR/3ob+VcnRoND/O2/doaLRT7WdV8qEHIJbwC65WeAFEjbgXhV/LhLbUDKKkYyKVbIEgK8KW5FX5sEl4LmhkZhVUQDXRItUIcfKAW8bmtBGaw1Sab8hA1VCePyyoJaasSGD+eCoDIkodDlpUfRc8hALgQhNVhIPyEhv8OZWYED/zo5LMhuE+YWLTiaw6mODikCb9s5Xbgd//gTlV82xa77GHz0F50PbdmSi2QjwPoQZQ28bhM+EhVhHgeKqigz1irspXcrwuVrwJaaGSn4G9a3FNCBjXl6DJyoTmCBNtNWJpgRpCkr7YwnQCK/tK2vnTkgnbBhkar57DJDtrl3djwX3hAy9lDjnxqMsdALws3WrUDkhAzTri6nbZmoHqySbghKSvcXbXJfr2CoXVohxuuNRGOh1Wqq341LfGMXlGZ10fDPjAgdSz2nWmisMgZ+2N7VSC5xWDD1Ozuu5ILmUmKtVX/BEV3bilRhIQXGwPE2gSjCqPAObmv90upzAm2cSA0UEQozFEPMpd6ZKL47scqiz1JqwhU51KVyTejIXtWjGJHbcaOtF3XJMK37sz0TEz8lNr/HrdSJhV9dAXJDAGIe1ow1KNtFKVYikFF/7e1y8mmQfHJYDtB6Ky4H7pWjbd1Yk1Oma0SP6GjP8n4tA8PYOeAN6FuudXNeXlpkpL/UxgVzW3Sso5D0ZqtIuUi74aiiuIJ6Kgy5LDk0uSxV5oJpNzMVffosCJPtcvNrMNMZ2P4yvycplOTLdwzkV64Epoot1r7abY/H9mmvSoxNDctCpf0WmdIn2PhWXRTxUSVa+Oo5DNHrFO3MyOtnx4uYHTjE49kJ7rHxfAJ0ZEi13R6zpO8B53Om5G/4vszbu2qlYYdltzM5Hc4EO8hhuGxc75AiZm0xTklpNmGmoMSaBpDW+9Ow/4VxqvMROLtXbCnv9NIQzbq4MIYyvY6TqC8zYObePdQ2rFfG44TIjKrxi5osvIOlGjCD5ssuf4oDkJfujPbW5x/9v11nBymXl4VP0YIZIqN05aTM+C2ugwpBJydTE5WamWai9Oe7ztNcEHIrGucZcOrKWNtwLToN8I67UMc6wyLIAXHhEP8a2LdKJee8MEDbwy41M8ZBj4FPdxomNBulLjAz8Biy8L/39BREOrfSV5yWSsdBcnfqsMOnhyWFxnjQNkd7buPFj6tYByKoBhx3RZbS27KGvKZ0R07e+8CBWuEEOw/TpFNEbI9ukoffs9aeFPtTrS8wFuYRqvTq5oCGblj0sn1LyNpQ8jEwUkiOoI1S8hnuqLdxA3dPBhlrc9B+6kg6FI7JE4TTcbLwf5ZgttqnEwEDad392nv6YhviBr3U+SNvLhzPg4KfiDrOhy7OgdbH6WcapV/aNXfyCR0E9XN1sutLTaJ5ue6M7Qy7QO1rscCx8jomEuQ4bNaXBRXkqXtmzH2ygZ+qp0kGCm/doaiRpHdMkwFzMcgeJn1rt3oMs+Uq1rHRKrO6VBGphkRTEU2TzPQnUTwtX8AmN7YcSxj50W58jgUlVm70PCO0DavpwLSOezLienpWwP3dfgQQZo28iWC905RpGpAvDMyWcNx0mQjNWGKoPjJ2HYlPOU1Zl+0JhdzM0MfZwZx9eT+p4j+zh65deFF0U4gt0SE3vZiHW04LWn7MpbtXgvUo8Ck5RiqiydyPRMQE0Da0Oe+BzA9imUG1MaoM3JNA3DbfZkKmMaK7bH6M9qgZD85sX1xoRitK3owriQoBdbvIZZsYMOsPL7QWpoHmXqLPQCZW557T7xp0aIzHXugCIAsFxtofbsMveU2wvORCShYOz1Sy9ZqujlnqFMxm+KO5FrhucIUlJE+mPw9dtXA9/fEH4MFOGLzf0zrwFcwk7QX7fbZm+7ZY3VzabebgGt6Vfx5s/YcQXRYT4I8xV9gDxEGa/h3DqbikeIMeZHtsWpAiCdMAWTd9UxQj27UC7ZVr8Hh4tIWt7g91MCwMlcUU1dQbyy0oAhbAw0W+OTdfcAt/Vkw4UIWw3JzOKJ7tIQ4vpJvV3PNqzqdRCW6TNvAULoOG1Lq+z+vxcDLuueQta2e1UjCfTSlSCmlqTsUFYyBAwf7eQxNa6MeTjMDU0UbLIgp9J9+/Vx7JxzVZi28qCYZB4Rm6+wuaYlsMdRq90ov4gRq220h3BFwahf16WLtj+83eDNY+coxsL+r+XLPpAsZAlCfsk9aXOdTRYPB/DT+7+fFcxhBt5KC4gNjIxdAwFVatuKkM9BUDDeQi9+xA0hp3a6pO+s+4Ez+Q4bk4+zZNmGHh5n7caC2T/njvihHRMyquluL75uwk/ntXcLONppv4LhZxXxTHIEgu+wB31mzRFXA/3oLmNPimi2XQr88ZVAXjhsi79Yl4uvWmrTjBB0296ysds5WiVjdnmFkfs84w8UjEUPNK0xS1Ct2HYiw4rdLNRFk4ApB7KMnvJ6EJ/GxXrO5mBPTzuZPdscKOeDZk7Br6s8IVL5jRbeKMpSFrJr0rE4CdD4oJ7IbxiOOA7Pd+OPa34Vo5AcEswh8tjdzModrwoYXtJ/weXNg844SMsfuJFO8QRZUHZBTXujmTbd5T4NXWflRMNzofbfaSx1i1zivwRC1g4MGqQInE1/pRMNVwlyUpP2voyhqJUzlUp6vap+uBtYEG3+0boA4tEFVI4bnMQqgQZVk0gCKlx/5i/QB/yU77QJ+JHb2DyW49XBd/0WIEwj0xzfr8jHpuyGcQ/MNe3UY51d8ro+1y4OfUN6smu6opExYs3t0w4qhe+zPvEFikntjUtnY704iN50CJm8Bok4K0gROkF5q2mK9dqgiyMODwOgtdb6t/51AFC0UI989ZcnO3FOPaWrrA8YXH2hGfxuznk8Hlib3rN2UjyqIkJcT7wOCuovNBYpctTx3ifyG9lAhN3BAlY5OSICuOEsjrv7tLypM9IOz0viWAGM9744Ct2taAPF2n2eID0DlE2ikvCelNMPkiycMxIhg2KPGGtK//nsthjQjneLieDRRPzdl02p2pNiWEIXUhRbgqIGNekTQ1anRqZ8NmY5tbvquqNX/4+IKP6ng/trUf3H1rus9ShxMvzJQJ7k7wpZlUPk+RdqI8b+pGFWf8HFFiptRp0a/FPprvNp2enQprDYfGd504OOinzTIlah11a0F5u71iorakVb0LylhZofvf6na/yF4pLvGULmjSv88y9pZ/ffcH6ZhSO46g+EmIjpZ8XkbOJE1l6oZ8h9FRtYf7On4lNY83+YphXZ1U8olkMF6zg+7upcWTCYQpdJHS1C7EjfIhUyzEECIf9i14YIKTb8u8v66uytwJ8q3Rsy72vHNqMo7Gmd+jQfkEA18fMzIMu007EjN7iCNtfmgmEhgoknBIFyb5UWTjdLr1wmiQuNmbOtMXCyIlWFuGUMGknVI7G5E6Iga2gDjqJQVZS/MoMcI3Zu/aj5Qr0H38tNa6aX0uJlTqyt4Py8knMOnmc+YCoQM4rxoSrrgTymm9NFsaKkRdrXwI0EVjTiPFBnk9ZT3u3qYOUfYxNsfjtQWALFA4YJz6fQlsqyCd6IruQ6Vzx4KVii6ZqkjJbr8XUz6bIhCrh94HbHMLB4Y9V2siHc3Ll6TiM4dHUA3NiAhq53ci+ualmOPlORg6c6ZhAaT3Yq2WI8h4JeJsUgiTTOkScbw8hFkTiorNS4bV+yDv+EZFxBEsBpp5bSUhVEAXhva+mbbYhMpOn/aRJFlDwCplK2q5gwZs5Cts8nRH7pR4eN1fC+xFv4xykKJGPs0VQBgndYaz6oIHeo/jA1Sm2D3oaHIsCHmFlx2lJIPyX3HIPzwjgHBPA1qNthJOrObAkxY+XbS68PeJEYVEmW73BS/YGhcSyxsSQqLpvXp3588Oxw8ZHnOUGWPKwhtKtE1uuswbMC4Cy61IDYN57jO3g1IyQJXxN+VYm/PjkxzbNrYh1mhuQFuLZYBV+ahrjZgMuFnXXMadOMoswnKi288I/2hQWoF6dgqd7qk2V15imUWoqMuRZ2R/x87jIA3ZEW3KQW3AGur6iWDJPUVxBa6xdTWDMkAoE7LE/mKcYPzKyXM819mzz10agBc/qNMDWZPsAtQ4m0HpiBuoaxYR0iwIOCbIxkUxyR9YYv9ZqoU/0jt7Uzsu9goGwXgAl8lBpAUR49daTVrhRKYIF5crJYRcsR86IRsZzHLJ4KpmuoKijgPlv3/AqFeovpEsTxhXbOKlYSGLQXEcWy6Oz2DCJefrBcP+wlfGdILG405jLbdMXOPtbeKAfL0K8xa18XGB5I5WyOxHw7HrQPF7ewp50QJwb1LYlen/qI4gMwfv1M/22p/ebY8zkLzPeSlJhQcMv6S5q8yVyTP6ojHi7U+OpplB71Kp8DCx8cDMS7JR8g5ohBtD3nEw3emqPQ+wQoxRG7j8DrGxon0OMcqhY+KAexunBoupBRXkY49ChKqQ8XnkXg59Ek8bHj9cSzTOn1rNBa9dZ5maKgPJauH6JBoljSwiwlPM1mnkoz7XxZ1SlKczqoAleLyCt2bdFI6mDLYMMTkzp2i6LhL1AhykNNOCjbEECcQ3pCnaiRd28PdxkBxpuzT7JnSjJJ/BqISekzDWyoQ90EX7Mhvd8HWENi1rlp3iyoo1xM4NvmxIOGI4oaPRh2LZdhNAyCUTaidCoU+JLgMYe+BwHqGzbB75vr5Mf5j69SclqHN5fxZhZlXgzsyTDKlEzXTIGJcqJtdjgX3jGm7XgX/aFp/LnMLD/j/dr58ZzXLHU/w6+V7ygpkuvBsLLz2VUGUpf93tfFhkHWMnsD1zYFjquLgp+6XVK94aL0qzI/hELxsNryseibge+ij4KT2FqBKmoe/Od4tQyYM7GP+BcPzdAUYk/KCiC8J9hrBRFroiH2JNkWa79LeBMDyyXVYS0rN1gnO3vrqouxQo10P9XJb7g2OtCEolvu185rwRteS+eMU8vNiHPW418KEy/PlA/j00RCxaCz6Zx1KhEcnN1fN8MIP6CssJruYTO9jRKWqdv83sCqrHvIdB8WmtG/TMMF58M+OkOjvOyB2oYt45weWGZ8f6O7wo9Acw9w/2xrpjg+Rof9nPRhQOfagYgbiaPBCPcgo9ox3GkYdfCMwGEShecG/gjpQYAaChwaKjcuVckMHUXshUb0ZRbuqfHgve8YkMZxvKnjgwMeDAwxTymOu//WHqJ05svQttBnwiOASPqZ240SPQy9Y7+lneWBiGgLtP2S0zC4pSrbdQpCy5Kgq0Q9msRMQZzg9gZq94ppFCFUcZT9CH16s7wWMW/mR+4t2LVo76rvUkkFjlrlEr79BVmUmgw/G99g3eWy0sO03Dl2B5/GclDgb/JoBk0D6RTuGx/mfnnGUpO9XzPUFBTAe+GoCwUZHYQUcxRbfAIBzIFYEByMhK22ndppl7Uk+gC19jBgbTvIgHeIj2m2dseM9fCSyG6QoDYmCd09CVqJ8FUtIoaHucYC0Lx05GtVlZj3FGZowjX4oRTrBc0TQ1n5LKhbIiUHD2dIt6iK8G/iAybOKxMi+31Q+nV77e1Y2YHLWgpnHhMouApwGpy9pg3BjdIPfArBe1L7plKr945UcezrejFO3ZgJtEyCd/Hv4PHDoF61HI3/CKX+w7QZeKuIEMY2GiH/+RdfkYd/HziZCaJL4CAzVzobZbiQkf+3vPi/mRydrSpaTOuLDgd4airFUKtohnniWqYpX/4WBO2J6qx5m16VrWmGsaA/5Jb8VXftkcg9UR91+DtNCkdIcJueT0/1xTerOGJY7NMsYvwKu5JrRWGgXLkCL8G2o/BqanpZNJ/l3Fwn1XS4UuJQPkhiKOZzTtNp1vyxAUTmHUCQwLgwS3BkqcG/Jg3OvA0XhTrdkPHpu0oJ7i/zXd/vtjsib8iS4kA19RCYhnhSFdyNKkETBoqtMTRohtJSCbIgvagGtXYng2+p2DgTDYi401b1kAGUdFiAisq0HRx7P8hMsbz0GGVUU1TbJH8JLRGgxgf04ZJI5fFv3M9gy+OSFKp3O9gJhzj2vqBADM3P+ajMyfvht7cPeW6ol6f2Jf5N6bMXQSPILPkOZqP5rmyJbJjQwlBL/elQv02pGGct6Zfz3IOJn2qZI96Gya+s8m+nJnbwnRWO0713ieuG8xtc/yaIFUDH0n4syitQHadfzlOPUSftXfSl7KKQrN6TCxkGb4YdSclKvQlBcrhRtwo/STYSvH2dteY3YP6Kq6DE5zFbBLxzxxNoBi3gHLf3HlE5rjg3i3DhDBiSe5Bu2U/pI0bnWcocZaO89JCvDRI1HQcMc7Uf14tYr3eV36wUwp2YriNAeXrB8F/MeMGUZbD1RO6reWYrNNSsBwlOBRgZKDKMd9yXCC4702cYaMntZ+xpJ7HyzTnKdTn5BH3WQEZOor4nPa+U+Tj/N/WDtM44vdTzzbsZ92AM8/KmTHrpPp2/DmfnQ6ZZjgmaqG3t1nzNGJV1oGzl0FOhaBUA+8uEOURLKkx1OGaEudyLwhog2IlrC7w9OMCSUVJF7zC20+GwbUktNZYbb4uIITP3aX2UsGjmCwtXfgT8JgnqtcmWdYf/OGPgqs7Kj/RbJCbXQwZ30UB3NuHnTFpxWDIBMxLqlObRKNaXowCB0kJkVwD88zVpMwR3EKbt/idpIuYkYH/lb3toKc6KslbqaIXaohLfxxVvGISfOu6Xg5zy2rCzHmFk03zrJAXW8U66kTlah6Q0mzV6I3Ywp0qI+ryTcMxP9eLkdtG0/iFQQVkTTb6souDSG2zZGG/V8WCbZow089Fe9VnpLKraVbg648WmppXy4ji7YPqQTCfRw1joTd7/1xUQ6nDjGbLO1K0EsS9hI9vVqKDdb8C+rK4gkOpIEx79kNp8grU8zeV9jdVM7ccLGeHwxxEzD7zB4xMDw25j50U/dnwUxzQs1Rejiu1gVmOGV+tYWpCSTCTc2ePElFzvF3iln8pZSPElC+9uE5o8wQ0pInRAOBQb57hEjuWLkxU/ZklRl5NE2OXC1HH6itBeVW68kOGCTmEhwA5mC321+s81rWMedzXqG53bVP92z0JX2jrSC12S3kfKqOMT9BRiEh8VxPgHduYwayTYbQnuI2xaZWtCcpgsjhTgBIEiqungXd85HSyYB9U88SbJ19pWLY80t2W51g4KssjFBKd8SrbazyroSUahGpO3bDTl8CF6Kku/itzxsN/F0Rb21NJzHR8bDHvHAFS1fJdk2u8juIXVRYQgSO8xeIESkG0lEELgMN+iR7nOcC8bIocB2RgnA4ervSScgDhXlfzoIwKPgb4vzDgaURIXNz/5aDN7VDSu9mDvsVpnpb+W0qCiLMXU1bzxJ6t6pPf+FyrOGssyJoMgtaPGTDa8+5l3MIfjy8PBB3yMlAOXbG5e5Csp/wcWWBkuQJnTFXf4UdGKZ/I9kkvss6l23jF+CDELtDtrB9pun+Kg/tKdtxFndH6hdA08f5zWBi0+rULWXBhbqZwzvGWZ7JsEf4In93/GxeoiSg+rZW3Z1hxE5jhW7dl3x4W+UwpJB0auc21ujUkcm8pGzHgNw1TCShTvAyocY/heUHnGoW8Y3gjiHKyZoctlK24QdJD8Yor7djRVWVKZr/7mQgBe93rEKPwJv4y2K9+A5kOYmLktnHUGnuhPda2Qx7Hts6n3KksHu4WEUlDCCt0pTeHNO/xHI/y0n4RziUa2SZ5qBvZ6HANkBQvx4+YI0oS9Pxic2mnIVPRK+B3JMzWmrJRuZeFErTf/gzxTplejj6kHX0jIjl0GMZlXIv2pIXZFRUJ9kxiQ11z4Rdo9yT9buqVcmcqV9jF+B/ZFqz/fKnE3sJMbs9Y99hTptnDVNrB/xrLZwNRUeNhzcBVP9GGR1GG0G8OSasWvguVxIZQUkDVZNPgoxJzhLanXgEdAr5p5viaQaRO/QwqIDKC9TyDhNUMdJMxTjMEHAf0f4pvplH2o+jnCWPOzrlAe5oHvrBmBVJc5UG9TOUqJZLxF8IwTM2RzyzIQqkXwy8XTxz8mceAB8VKfwZR7kGVZiyGReHax803f1PEeoizzH18fs4NikQhhP9WNcjPYPMMtGfXW7pfSGkhx6NcgpPes8xFCpZ/FMKOsSYU6GKaFNdjF319XbGsJLvwW84dX+mVa3o7ILsV69PwLmOlCQoPM4XQ725GyVxuHNwEPYulPsKo1duAsGe87gQjUJyI/35HxJXhihsyZx7LNnDJAYpLj/5LA4/cH9T3Rz4xfBD/hRyKsmY0w1YC8d5cV42yE2EjOXokxajrkG9fcnl3ZDa8rlNT90k3ipxyjt3rVnGby4n8smiOSL8OvPqDrAeyDE34ZILDh9hE748n0/EVoLfXHFnCxAZOMckMPU3CTe8slpoGot2lTzL+Yo70cpw9yh7Xv99n1YLxfsjBaJN0PyJGCzmH+BiM3f+XqF/OmXCvZGowhk5dKXUFNx6gGPTdP+OZLSmESv9QAogSaz3ggiEqg8IOEkQ6EbSGJzx2KDdKUdh6kxfcbzLWlOrR62EQt00asoM4gTPGCeyt2sGYvyYo9iLRUW6JEnz9c2w4cwofedXS4ZGYDWZW0Yg57oTRJI4I2UWgTYL99GhAkkYkMuxThbjzECYCovAk+olWODgGBr0JyKF4geM6n/K0M9QZaLlAsCSwzu0RtLX/QV+Na4RKA28qb3EZaApNqxFiEgp7KQwnxOcTeKpRpOCNK0LMf5UHxF/pGemhh9QYnJgrHNcYFB+VxIrxBx12vppAn1Ibm89eofidYXPjmWjlLJKcwVjbYCsBdxt+HhqcKinbKQTzdTcEryQ7DdcW4PxyRhLx2bfVCPCMMSPVOYoJLU5xEte9GhcYRLqUR3cVRYhBjKtUVQkI5dkSOBT5anY88XoR76jMvhDkmRsUjrILQwwMKhvi46ENm1qYHY1mUJpHA7JT2nJz/LhqKTw57XBtInKdoBGaHxPEcqVfxjSBbHBH9gb3bBLlw8Js+ojkYcATmtgJguSx0d1dkB1UU4+BHptm1zcKlas1znQF/M0kMVcKsHpMVVwjtfT4HKGixzzEEcj2EKHDyA3hLBjE7F2vaTp1lP77NMvgq5Mx/pAoJ++v3pR3LfB2Ri4gKvIWZxxfTbd+X1DQUF6Y7CLXfof1oJF0ipRFlkeNSToza/19HE0mdlzJniZZYDvPqR8OlFniP/BWpXHlH8cT1y3MXZuMfo6+uWQVIrn5dS6xkNIQoOr/NmipXgpGdJxq4zTCAqMY/QwGBq9H0Q6TXW35gDJdocMEZOXRhK7AHGxgxjGKu3tEaOpZFd+pAzTRbd4HEpxbyfXytHE0d72ec4w3mJAuMirM8o1oT614Oi9r+UuYEaBk1bx6Refgl9WmJmSPcd8nZoBpy8c41xJmHboI2/V6067CkjYZYGoIzAwIeILpRDEwXVHEGXYCRH4hV5UDnK/yKjUosJlgh0HeAghY2lcOVLDPI3EXUHvI9IpktIjWmk7dqk66wtRNExBlTeyGb+4fmMSaL4zj6i9fE8w8fEL+68M7qM8CDwmxkiM75bCnKh1d+Au4zPpx8KOJWq0zTqif6me/Mftk7lWWb5rjnKVZYEXJLRkHgaEVELRneiKzWzF1+2QXHkUcSyO8G5ITaWYLfBjvjyj9XBSXn+DRoRiPt21oTjljgB34dSUXD06zv2aaZFiPMDDvaqh1PwSDkx7w1vyxiUOH2GTTNnmrVTBN8YBd6tDdZGNN8iKSxG5jQvsIuw0xRlvVgH7J8OIGkoCHfdghqa9MLFZMSY3ZIa/1Ge79U44nuimshmH+/GMBuLvnzL8aDL76KnltP94ETofufP7jFPcJzaP3a8T+oJDlrIxGD+EW4qApmhTbGSkaQegC1zmpA/0g1x7c/cjcLJzjwSfUHotz+8au171Yj2IobN4fc8E6zaFd6kSIjnNSzh5vph9mfSBojiDFNjlsyW4fkF7pKaYe5tpRpm8dzeGMtZh51Ab666yhBYdHBSmq2WgWJfs9ySDDQHt6m3xzRcwa4eRNVsaZgwrteqZysvX8N71LdwjCP4xUTdRktRS8Ouevq+Qk/kP2yx5YbF9kIn1SvKXxYxzJfxE6QPlxMKO5f+npO0PvCTIuMLYRKogkk7Y3+aTbfqvKF7SDY0IetnntHtRUFG4AhZT5HV06d/s4mCePMIaqG0M8jK2Qmm+ZLqYb2/g7JzG85HQsLgZhRQu5dFXx6gwSPV6XZINEbOVHRzzAk/4hH1f0HilSyxzdFIhABrSh/y9/Dpte2v99zCY8JAOaW4/4wL+0klIN38+aRlE+1FQmuR9gkHtmsBS8qldzCHwdio7YccV27WU0gwkXKTeNZnBOs0pKwnHrF6mdxNgjhaIbw7lLklcadNJb82LPoN4XqLezDdGztraRR9aKjMRXGrshC7isRJItJgoZmWDNB6OInZtaf/Ba5WuIUmf7Q3ZO9P21hqKnyYOb7VuokV5Zc/agUEpa41LeS/2jOmgxeC3UzMtqG3hSX5nMN8i13aumf66RJZuGu8aW/qcB4vDuSSo9UJdVlP9rf323NXG2i++zDfZvblr2uczmfAtpRenThYImUBKxGvTETOam3WNyf8xgxiUdwn/ysHuxeMG9JjMkYcmMhGOJkmS7uEVLojBSlPncbzVnVlJ9x3bUz1Ti0n57hgS8rrJ+H60cI+dNs2LmEvFKk8Y4fe4sVpDAyO8MFk+yPhidB7sq7Fh3NCdfkzD7uqjDUiP1P7gPi27F6ey1bWTDPnBlFmXivLj3VUu4LhE2z2epuALyBh2IrV9FGGPfKs3NdU03JzPUlQj9NGnA/u2jdrsQdRnTGu1c2Pdw+PCGiQ8c3Pb+wopaJiWOgb4RLgDDoURpmAcahANhKpQoV92bM3XOfpSx6trH3f0cx6wTRGGsFQCRcWrDQwuMuAsteYMxHOvpT9zGTGhycjFnyLfgKiIe9yVRcD1Z3POOYfmmbKURaelzpfJ/AF+Snhuey2BNH037JSevdVZWJ3euXwr3ftuLBoIvVjwDbc8cMCevf5GwJ2t7+1DF8yxGvrnpiWVhJKfLprI3bJjtPRdMks/hpYj2FmL61GZzQ/wMHnJM4p+Cd8VNBX30zVR01vfYCONFIxkDQBy93GgqxF+FSpA7spxvZyBsKeD2oGRA+RXJUXUDSAx/R9FdxqW863NupFgcgahsSuFD5A5tOwO/pO99MMVApoCxErJ7+p0qkVdjs1FVHdXFqs5eKtbsPVHUP6zcRwHUFrgLl/nL3Eu27qrm3QOu3gPaADJyU2CsiBpv4ekIm5T4tlK0JdYgjgJhZWn/nn7829HRq9jAIsn1feOJ5inEh31Vvv4oYJdJaiWNXvToLhnrm4L0ZVjHzQOWto6BGi3Yn7nhsjy1Ms0oHfdyEOZwiRORMr1vhgrLRZWxbwdesYpQLttgevpi7AFues/vqsQtvT2YBAd6tiRjRdIXelQC2rCxcpPV1YjNrrSucLMKbQ2uRVmgdd230Q8ukRkmzNUG6iRIPcQGmHx9sOPc8gHQiQq98TQ4C6f6RZkdArPgkRUkuGZO2oAs9JpzHGzNs7pomd4+GS5jB7itV9uKNVsaqrbtTraXudcWqKMhnRADO+TmZD55eTnmzaxVPn7R4wgZ518Q+jgYckmAJaN1TLsgmUzKyEGawDPtrCI9LzbeagVruBAOQDxr9dVrJ74fojjgLYCduKUHjwjVjKZTVzSbgNZabl5YgylhoXkSDfsYbb3ZF2SXgxmkXHEaOqbXUg9dlp8ICpnqS1cFgdyfqmdtyw5sLFz6tm2kybE0l6hJnfnQpUIgBhUOKKZGeOBv5hMLKoqz2zXfBcPn2Omjxypyka3F0rbF2aTsOEO97Y3+m06bDuzFSkAtmRkmpcs1Xjuh6T+koTITDKPwztwGF4uC5kZe5Xvf5d3qOCtZwxwIAwgGRRQ/P2enMl4k1JZzuPEjCq13D67zvHGFhcc6gln6O4wt8P6h8opqMleVElUjbV43O5qNkiAomAu3pURsO3nW9a8a0JY6DF/6vodRhGr8ajA3JX1VV17Bo+6DN09YfEiqUm0uYVmELdjGWLfOtU8UI2gAvMY+ISs8gyBXmivTkg4c/S713Ru8KPp3XZYFUt15YfZTFwLCJfjo5/4ExoWClz96xAhJrI1Ql1RlHq0PB5X9HB0kwhmeFUQrJVs5iifpedv+lvMA9EpgiGlJ5xi7fRiMg4h3EGLmpZfwZa/41NJadlEMDSI9QYgp+2JL+w0rItYvTvzMvG82YdnM+Zi8KWVIupOalOsDNgwOEMEv3bxV5MV4rZjS2WOByg3SlD/ZcJF7OdEeynn+qmckYAolIq53fzPFqQ/1YgTrs3VkYhw1dCZkbr0rdDz9kCBdg0z5X3uQJe/GEhIs/jvIC9v/wAHWrCsfge1d53gC+disKhoaa7kaSAaw9IJJtgDZBkQq30vEGKzm1FgcAEShEkzq6wKLTtpWxbiVdGjzrmhVxBCLAc8hhpfajHh5ARe0JiWP00tTuGu6nE+CVBKPQOaq+TWWuA1/VEXuaY37UeHiL9bjyeKf8NOwUFMgSZnClpNTM3YhCSIJqCXuU5ManKeX5CmrY95MxnRdVAHXcgIIv4kb09uU9olrDoMrINyDwj1DVLLwVE61KtlR94jRISiBDITPQo4QQGN9ksAleNNuwp2sW7+7y1WxWmgSIq8RcurIw1b0X49k9VXM5LyktHxXWIYd8CoZdZ6j9wfS5EYi16Mstq/6IUtTu3pzfpUnjBs4P+OHq8pMlBCa/MCG3S+n1DZE3dEGquFz6kmwOH5mxAa221IwS8GRptTiP5BIp9a7rCDUc9tBiNPGffbHKDp5c2Fxs7DmGwUIj3g9r38zkK7sGmOlJUoZySnUXyTuVosZsId9xT7QDkXdavGZGdit+J0k40JmbH87Fm4c3ggAQIvjLfspGdib32XB6woRhIIWLZOe/R1NsXQyqx7YqR3rAfYcM2zdcb9bQC1zpAKZblJKurMwMIN+CCjFZsO1rEjgNMURIbRpEtu0iU2QSUmb2pFYehGkSi21nEU6xtuJ0lhG4BlTr9E21mPwsRx9Oi6FCovho1gdTpNuvj6iKqFBGJnHK/9KOgK1J+NSdpFSpC5w3xTXESvTmuIGQaLYlDaJttb3BXVfxU2NqHylNDfKMDtCQzMtnlTGuYb/VBEsGhcFxtdrC3IWz6X5/FNOlATxE59rMaQGUjpnYzXgJqGvgkX1BDPnrE+tI8rL3G9pvqUa6xhcjQDImsWFiXPuj4rXhZkH3bSd3UbWTlCbrt788A5MRuHErENg7/XoYlfFlZ/heuXg0byN6xqJM4CyX7wXxaxTJIAfZlJU4jB9LiTNcMr922U5wAbobjVq6QRR1eHgUmpU4ge8cAA5eR0eWxWpl9NnPGMOm5Io/jwRrPfHCda2NL7ATtR/1+3ZiufXdl3VMi2xIIvXl94vbt7gon8U8SH+omQG3HpAPDl2adYX5e+C35wjwlq2+6BMkFkUxxhLSU5XrAlyJnfUzN7KH/vdTIzddMNz+Z6bP6ZDCDkwJw6LtPac9aBc3mRCLmUs8+y4/UY9qHKvy0Kokx1mXy0tA/ssvrCZjbDwklPVEV73J2bRQcPF8M9xzflL25rFnq1U6bZZbPXcQpJe3Nklul8MckPC3ZBZQ30plA07KNhcHocXGT2fexpGGc8xqymZQVRF6I08TcXbcbZRlqz/AkGA/V7U9xsq3DHYv9fH7bVKslxRLuVC2mpGzEboWQGXnFkijGbRXGn4Q8k3sbhZZPIfcuV6ub7ZiRWpFrgk/hdB+FscC+vwV6nwAoMXOrbXcW+yxcXgRea1YVrCg6tECn7SL5jHBmg99xPjUd+nyD6LO/cKXH+ViGyQmHBIbxV5kQ7lcdYo+BLzNQgHW/Isk4c8GLgPBAdq6Mms6bXz8sSLzT5l1tsNSX+wveEO783wglSlmSGprQXfesWxfXCUISLwCOxUDCz5leF/lVBReN1uaG08aY3cRGJvtwGSao5cMlLB+vKeEkOithtLoIcyqrsTGJv7ZNJJvb+MyvT0B4EOAEb3UGGn9nQhY0i41NsnUfnwB38LrjbsN4iUcZ2hPFTAL4+vuX28fkJMvYYlnP5NWZIknH8Wf+rqZomW5mGodN8Pz5HxljxEHffgvskujNC1Dx9+EyPJ7k5+F4PI+J9TB+Q3u/pAm8YcwfcQhsbsOzvz+5D3/bfVgf4/hg14xM+qtXqW4cO2ppQDIV1gcvt1XZ8hhJUkqxTVDH0D1VEO6iA3CTI5pP2VGAmVTNGKIfHLniLbIRwKz20FVC/uRjh2dvuRCfJAi865SxBw03fVJBbiyK0/ebRHvOo004Odu/eTdsahVtiuTf5rw9eZmdGzdu7Xjx1NhY+SdFyfVN9hj/dLcveMEM0AbjA7NuWbcrgY2ZUjbvPgw9K3ADk4Hv80nuqQxN2DpMox5orG1DJT3vb4WOd8gxIgiHoUmAEOmWCouNvbWpKF06Xg5XjTORbBS++aY9tsCOzzFNEU2lWxXb9wF+QVPvNpY4IV6KyzwBnHT98I7jfPOMecpSNEQiHCWRlKlsfXdK5K7FQgnaT0+KQMxNAFq2/Ckf5accAvtevE9S8X5wO0Z1ZY3SOwS82VJkBNilgdtkn2MMEVCeNrdNBTKSl7W9VurEeXgwb6v1nukPLCO97c17RW1HLT86joMQv0CJrfzeJlU9Jmn3b33NiUVjqyVn9tSk2Omyu12AroC3qcaRvZ2D88tyDRqyj9x7qBLBdyG/9pDnba03w4wSO65MKH3PwjgPlpQzQE+6Y4E/nk5mv1nKfVKQsQtpYoeYXb6CfpntpzouD0Jt2yr6jVzwNyVe7WB6w0oSm/7LwNq5OJNznzmvhZfWPnB/nnrN1Icwyt7+S7VnvTEOAZejjCTS5RMfFSuFVHF+5s5rOH/7xLAfpsMjtfsQBdheGrb+VX5XA8zVI4/Rgdzr5qUaZVzrO74bWZRjhMIv02/6tQEw649H+GdLeq/oxvflXe/L60d4QncZwaeM01xgAbg0MKUTYTtoqe6YQqDS7zEMguPBNdwWlJrp+qCbxtU8HJoEAoKmfsxWsbfsAT/5/pkS4sAhB0lXyh9z3NfhCoeEfSTVubWXFJJ8pq9RUPVMtlwWSGhVZYTWVo5QQda13w9srXzU3c3DaxZE2n5GEbPtF/VUdQ7VlSqUbvc77mDpGRJ4Bo0Pq6WYCztDR4ehfYmo8Gj264mmjvbMkMgzIaokh09onS/XfK/TC4Fl7Hiy8xT38sovXT91GNj2B9o7jjQfA1j/F3r31ThuymsfTDKProDe/e6+doYyVnru9+d14XSUFdV4baP41yiL29ef4yZPv1o8BzKnl+83/ahNzYuFsibKmCR5xudsqzBunhfCLJwuHpVU7IJT7fn3ep9XZ3i4F3+V9G1hyxGl2cCffJiVKX8IuLE6bogaJfrHmduX5Nc1LwnSBCO1xR5IjpPmcrQgl57gTVwZ6cGu+KQBEs0uXSag05oUUnxW5FPYhTWnLF7XuWqsQ/eu++pL1Y1Ud2/+vrJnneDxylw2Sw3zT1gIGHbLe884CSlvoJ2r1L/RaVyyc2cYJPMumqzc7CJfefrTNQyy3CHkCeM94XXpNTdYPnp5YQWkLs7+3NGDcxEG6IoX9f5LwThRrgIzhlrlDaF5HachfHLY9XLiADE2ktvnWzpJJc8p784/UURK27LxuZhzZNSc6H5Q2IvizCLzzexStL+ECpOfp+CRwpjwP5jTtduyR5mvT71tP9XvQFFXyT2QGhpVJcNdhon8tuKNxmmNmQx8U4jpG9GimxdkNTjlTQLLTDmMpoDOkqnzNM7xXXpTl70Twdxjk/utc5jNgGGfdsTX+ebfhqXsUH6lpfg+Fymu8XX66FA3mvV8HoiOcjoWuol3xY1f4RX2Uuds6UfVqnV7KsXdqEQQJAY7JH7vJAZkV92luT80H5ZMqFATQOPx50vJauNMWRRdjEIg+RMRd/hIW3Krevlx3cV9zqovyqSxkgQppWnWdbXRqRe7f37ToY/uyLPyi0gzNu+AiTdcvebkW1XzMDaWt0dM+bFZisoZmkxOuKakjY3GsoHd53EMSCgaSG27ckIWXeKvrU2NprANpW5qTKC+1ar2EqM9XDu+UoHYK3UTB+5RJHOGvzTLQqOucCWsMmpqnOeDO+3qxQdKv3RtvydRIPh5oBSVom1P4kUCriRrUgMhKPQxfNF9Pydt+6LjMYBkro7Ikd7trM7lGp6zm1GkJz8kymLosf1MBz15BjWXR2Sd/LZPLvRFo4FtRGhKJ78uEMbLwKvMSMv4UY7Tx0RLJrOoqguH3qI1qGnCkGZQj/PgC1gfbO7Ji+HGRLr9G6j0bq8nrzDaPLRc8e/xmfMjNnttuol0hMHo2niG6BYttrpC1zO7k0wTG4QfF3KoVJK1c5Iof8Uzljvfp9M3sLCYqbWEHYO1qP1KnEb06YTcJM3fRF2lj8Sr6kWFxlXLmNLU9sEOF7aeQuweylQN4L46IIhW+/KHifOCfwAMVIV6qu2i+ChtSzEbd5zIzmeMt+inR53r9zNk8gLjoZ5Cm5uhvn04wM55GhK2evVYpN+PczPbU1jJRN4zX1ItVxysw70N3m+S7XQ1n7Q09NvMSOPhxmR0H7TjdRVewsP87Y+oE5iSlSeryjJTD7+NjJKf8dqIE+rY9V44MXaxknr22mwKpXDM5kRKmGq2rPteAA5ZKIHFTqDVBIs45JuWUEfxN6k+WCfT0CpxW97aIxAjM2xB1c/fqHwl0vTmAp7D++b4a1qfp/ATKojAdYrjkgKay4GrT25MeUvC5D5aBVqZrA8vfJ4H0O04NqkxebXcFM6QXZgDZujm7mN2OTbkFmingAghvzwYUbYuDXERszvGicH2QsHRF207SYLfmTAdR5l+4TViVHMcSxl8vpBBomykGpTxCqnXztkSagiWZJ7hGuMoADx6C2HeTNGD6dGvYbvUbocuyHxdClFWyxwBP8tDgPVihr3TnicqO7nqbXGcLhTXMhaMphTVqbXtsD9z5RcdG65AKqc9VKDpSx36+3RK2Pe5NOM5T0Nq6zHO11aivqtgE/SUVYkiXncGU6SUmZmK8GNh3LPhURvai0K5CI+w1vIOriGUsOUJJlcXkcOnnI8+Pi2rHHvEmPvhwF7aeaDYtX+cbZUe1IUIl77Lpppq5LThExXnZCWxRhI57bcH34qXbM9pLqDIn+sb/d2uKlnZ8d/71vcNNeHJQeWDf+43pNqFCyj2gLvQqYSNeQog4AsXIh1j1cHwSnRcGcMqUKDqBRhE1kOrBF9eJyEDnG34bNdsxcx3sBrDkFxSkl1ow8HweCqWxIWJgkxV3Jznk9Ta7IY66TSfyROSzCgysdl6tLyHXIbq1thJIMRD5fadNpNIixbm2vMcYKD9K8I2rzHN8f2LG6FPpHwMYe0BBHjh/j2xvsQ0DNjilidwLjLXk4Dmr6hCY4kO4tlFE91bM0tvrCFpvtYr9X3Pze+HnG5juadjb4ettkw6+rjCWgjNPXPABlslc2tuminanzsCx2jw1U6pa+ahOjjeTZBL8zouOhJpuoAKAfeJkMRrQ9SyMxtTqpjzTS5gqsMMT3JrwP6m+dXBZSvDo3F5asP+kBu050aMVb85QgN9Y8DC3jNK9W255WJdAcWljdnxaMjJlTvDEF+ptTvm2eJr1bbuBRurBuC/P1ROfr0bO9+GhomKMMbSKT+jR1svamiWGHKOLR6rwdaAc3bYTzwO2BDTDCAftlf8ewDEbF85bc44i8FOfFq0QrBtWXS3/RUDsOjVvb6jgXNmOFAQ6PK5yhl6v2wLSYxPYZqBSam88y9+b6DjfixRKZPCIkeYfEuUbILPxNm7hiXn84QizMRskynCzGzpnMIqNgeePiF2aqVPOZOBZfA/UaWIvGOb3bzYW2w+XL6pzErmbwQOafS2FZjICWD2GC7DKPL9IKC/UHXXn+aF70tDUdkLMfB0cZPfohym5z+cY0u4t+E06+zpjYRPn6plhFYm9xV8T+bTMSMSZOaoI03R5gnJKhsUlcPdnTwry6XEIO51I40ZKJ9uZf6sfXbMWEMWxJzzko2Rslvo5z8+rKsuBMVPrJzozo6sSch/n6odTLMHFDLpMJWPHIYDceOV7i+tIEYp4pr6lF7duUfXKXRLOa5df1XVfnjpZOtrxOEPxELk2Tt8c+tDE/xnt/w10J1dWacMB4x2/USKXJVTnuhmmld0zAO50uuh3csWwjS5adPbOeQIYh+2nKqNyunPHJuoJm2vUrJJWxcnOcvMzi8DCupmFQzmkSJ1K9J2mXZDdPQmTmuBel9nFA7PkMGjktJrSS95Yri6KbqrEqZ7okh7PeIkY66j7bq1svCO+8PlQ2o/6zgLp8jXb9bhft6D1fYHt3odm7OeSJas5oxJD/9bYQM1S8YjcoF57SoYCGltT88I0C+o/JLdkVvKeVl/0Yd2ll25tSUoyEkbKhCbQXxIndsGtH5u+9cUfuDfOGZN378/pryisQyy4ddW3/yy4vjwrb/cj4wQ7rrXm7tI5pted2Quyxy/WkNLERftLaOcyEXlRxRRWare5k85wK3bo3z4c60q6JruVbx0KpAS55cvpCQ/RydcBOzjQNlfQN/t1qfK8H1g6yq8bnHJgcZRk/MuO7ibV980A5F2w2mTKoOMgLY7M2TtCeETyycCkAk9STFK5ppplGpi8SFl53x9dFnVcvJXnTyuewcDgDtz5ETabf7lH83BcUTvFc4mIvLx4P8r3NWN6S0t+vvZ2texVbOa9yItvRdtLYAJLyGPkBoEAHev5WvrjoBoKCt3G+fyK9L/4uFAGA/1YQAx51vj+iCCHgU2TyxSE7Vzzu6OuReHix+IJvXv/togznZCwshegMcWcypzPfNCXwLIkzCJEkK1KXHc/W+G1zAV4e5g+d8gcKVyIfIVp/0Fv1ftl6DvA+2DAx1jeF/qcDbiXT6uVyd1bVLYllx2N13T+/43qSlXiPw2uNMT9iWDM8ijVj1riSDgRFSJT+23gsY49jKJpEckzvyfrFP0GwIG0fpMZTfVoE8GLwlKxkmdkTAnIj3Vq+5Pe5svRXdfpKB7RtW5pkgHKUaj02mI1tHv0szVxNqNS8gKOkVKQL08hmBKhE9Mg4TkXoNlT3ihSVVN7TvrWqGTT82RitY6S18WwLwd91ha0p+ieou+ktq1RNI2VryfpST4ND5LLMSuEJGB9opx8IqbR8mnIO1q6oGS9LCQmBy1dUr1AG4jHVh1qNwb70RW2hIn68fBx6V7+8IbocjpFsYf2fG18TFYmeydE/jhqxV2OcqmorVHTQcJrKfQtSdQ8ER1xGq63MA4c+PE+Ih7CqNNZjz6UA4wk9RBgF/KIqa2Zws6QV8aTVNWQfzm12PrKU5ALG6UgsonFOcJM7PScDOFfzNxMoCJAVVExpLt7WdRCvQQu9SoZR0xCHtShKhGJKvsoSMnEz4B1qcw0fpdupajQt4+0eXRy3jmqho7/3HlLOz/NV5NuuGlGrZiEJclDNaAnSnudVpureqBCm/Am1dS3oYfO9YxO1QAOubqrFT1B1WzZgrKYp0R3rIE/7WTi8UXKboBpFQKPz5lcHHEPe7TygK4Of4wNjVCGnnsww/ImXTztAHkg/RwWbxQw/WJcH9+PwswS5y3ql4Qh+C4/rOX+ln+piMRPs/N7HH5ZS9ZiSygEgf45lYdXMj/3pabq57eEG0cHNPuU8wWXQ1MnQ1dOo0auWWJlV+4nHdkXWL/v6r/ME8ib95fW/35/aLxSrrNjWeiz0WPGl6wl5Y0pKGhxFfkG8ApJdvHwtLOhWZNSF0NgyBMuZ11xzKiD19Bb3NYtBJXhzM/WEVyxSkWt8RHoJusR8cFVVOb65W+v5Ix3kRhofOLJFUgQxP5TlUAi00/s8XYgNY1CHNPEuD5U524HlSbo+0GzdCKZmMAN1sjXcnEsooDBvVvQlM56qmI/w5PN3XzM5IRrz3QyULraHUQcGEdKQDH5YxbVqEoWjmLQoysugeKLjbKqouoDHlwT5dCEanVjoTGzwTvrKQCxHb85kVX6adOJm8og3ZwB+KZQ30jtDexhWuMavmTXFny5/5Lr5xDiIvTm+AQqt/P822uirbriVtWMabK+kjLpDg31tYoSWEPUoemlYomeOz7wWdGFcBcKcJqaKCAcOZrxbXnZ7c/lhpmBoWqbRr9LZLhO8yJNillIOX6feAmkudf1rULni9knzT+a83OnvLB8n/QrR9e5E59Us1MkTSAAadMAqtxEh8wF+EXKrDbT47Jt4y7b83tWiUIUq7bF2LJ/MxeLS8pX1nN0+bI1RQYWxyOUhgv0Tx7eJ5R3M+U5zdtUYVW8luKO+MF/4J89DnvhPTPmADbC+A9ZxmNGLy4Y8UsX1XUFiVxvKvHZPkkERuq4hZ4Yl3LaSaByxPR7hDCvfM4cBAeO9CCYmRUTSlWssaWgOIv6ju4aSpVgu3GuI+ro6G48kya0Gk/zUxHdpN/bjWWu+2zLkH7F8xDxIbqnKJrGfqEKybV6QURSypJiDLOUKsMGWkjT3VApW5GLxN66zDEDN3WQAB3wbtgeMg6T8LYD477Rd9a+XRRjFprEc5YXyPvQKwjru+T8npp6U2xpt7VEZtobmkmUmSDwtyquq8r7FJ29wQs/jmHV5Bg1Fpti0UW90dY/aI5nmU+OAqCY+PJdvcFwgR4d86q9+O6VlmxG1zdLT5xyJ7C5GVwif/58c+yibkqMleQRtl8wnJ6fjQ2PLOWsawUnT1h7xofd72rs8p6HlugiuFokpwQaDWsXS9t1htWuSUXj5nNzc62iHGR40en8gHhmT4+UiMKQyNttH5IywYsqckyc56CikLRf26m/8c+E2IMeEZQ8xZTYeXLKuXZ8xKPK70NPG3r2oeIZlJbrv7Gmee3wpAwUBZIzQilVawM/DvR48PgJiSoj0T2URX4ZGYN6RgUNQ2RLc8ZzyvY/cLEdctRjVmBnzzOs5mUp4qJdOxhQdNFY+HTgw8UkiHSjbGy2xYIhfgf99kSNArzTufeYLV2k3KgGISy98p7P487rEcytLHGDl8+IE9567txmvHO4v5cO+tLCmq63Xd0LiNLncD2d1bUa+LIqdS0yKkMld/8ZdXexhWUh/U8I+/WJc+NNvXfXpwcKohNoFKWSZ8JrSHjtGlDbQ7gqfnOrU/mJdr3HJczsk53XlZXJxMnfNowgW1E59o7Q3v6H8IKm3bYBaeYU8CW3sRqIQzlBU+vI4EdBwd0LvLkNeySgqt+gtLuo479bY6ZyWdEVsKVP/GUdeF42ssDiTNv4B+4LqGzHnivayH+bIyoKDprxPP82aBPVemRNNt9jfW2VNdPtL+vdmNJm3720elvT8eUzi0dl36jYil22pZyOLMEumnmY5TVlnqVd3nLwu6RKTqxCe6y8Myr+WRw9XZhz1b0lNxowXGsObr5GiFeRzxyFrUUGQiqurj5LvlXCQxo55n/IHoRjfw7ADjUrD7L8Iy01IuCVgqpoa0wOxRUBSue+g/u8mLzDOYzOXcMaUSQiPZwHgjWkfRWwgsdlXGJID/X71R77WhOB8lxwBEVpmNArSO9ybJsmh+ZxrJdp6VqbgW+AGqic4ynvvjTN6RDzO09cIG4XEnJRQsV22pvRlCp/Tf1cHbpGn3ZA21egVuJLj47wNy+h73CGgQol4Hk2xmv2inq7+EJHAWmEkwomoncim5dQufV77DCOSaswA0kmhmUPMMJYpW/89qiZtEWW+gcNDvaFEUcaBfe2yqXEs/Iw3NOpcYeVm9/lL2gBP2fiB09cvM7NLK0z+DhqpwxCXAtkNwllab85N6yAQ5CA+2QmI1QlRRYLlU838+HBjAvLlLy0F3yd3rdUgU7YoNf5kUkNZZKVu5mnxdTnRYwnhpqIBetrQ/zPARR9i7jOEjw6ke5NxG03GSJ8/+GZTZmQkrTVLxK/OZ38r+MWf3r1e5XuGt1zIMLdwqUzsEjNNaJBNGXUr7v4xncTdWFvIqlrqVIwD9A3Sh/loDPZOvDg29ZFbvKjziomZZOXhJPrHJ9/KwMBTAXtfkf90PRFzvnqHi8M1PQpliKfD2h60JteH5cpIO3SG04Wo8zBHy7lB/s00aahma3Ee0EllNdXXx2ZntU9nmlyV9wxRr2y6KOHH7f8+c98KZEcC/EipTnBbXUMmLFVHw/hIdJoumlDvMxUufWqcP1X/zehsH+e+NUK09Bu5+NqeleXBZV924evLCTPziW9cBw9hol3lmG0UkcPsMzGezjV/mOvWMkqd3zYn5TDQJW7LfVt1zV9e4zdc08dQaclN4Y3YkoCO8QcDHlu3+VUycmTmnmkSvGOosutbz1aO67bo3wjlRPLOjt4PirgA3lgGsK5kji07wkZFuRuyF+krlUpodHnIClWgstziTFMH6lhuT0elcnU2rCbI6uddPwUGFrrPsa1o9iGW9ztBnNdHpL8V4/oqdY30qiM5RZVYGAirqqHJDKZJWTesMiy4E5BAdYiQMyOQcKU5CWrvBAB+jyl4Y7LZumfH9IArTapqs/C6/dI+sb6BIGAZ4GPGlVcHr02WhB2N9qutZs/9fLTYKM8+45CjXohMWYmTc4ZfLxIBZNqTFECcy8+yDdRIrn3RQS6eXZYa6apyjOH9pioR+BakAtYS5J0E61WUumeI/YHbOVYAnIDU6CnPttCElF59UwbsWSlS2MUhvSa01orkce1PXHm0O/5nOM9lthA58mhOcu65rfXVLrrtE8xK4AUDMU0P1UcTwofsGHsoNEds8J6Hoy2p5Kf//CfImf4E8Or6nubwOPvAKnnCYnvynbtdiaGCBAFQh/q0Cjj3mgdykQpJaKz1bdlmcJq2+ki+fKAzQS2pGPYUfsWjkNq3YPftre71ZQxedDWgiKOOIxYkIn1KoZOXwhe+K14f+4RgXoZeRoXIcQ6XGiUPGn7n15T4uB0Ui8POIAdSqKHHIeA1K4ZhAoHBqMvztWTE2B7AWT1XZWC1fMovT9DilmRYfOoaDa74RkkxTx4xh9uOwzqZAE4+Qe1NuipY+tSJjxmIcv3i2jimDDF3aY0F/Sb2gFDiNblYXgcDLGx7gAWOYjxmttCHbfPsgXeXfVcM0sq2OvDDhtepV84uDwWUwJ8qe+mNt/kzx5AHcNmsNZoHOSqIX+WsVBHZ4EVb64c8Ta6wUOU5C5Dnzs2W5iI55BjCYJM5Qh5heaShaIHr9ABddNdmZt/YdPDY8BOylV2yw1aHzWlyHRRRKVIGU6LAqAyTyHBHftEby7Iie8cBLWZlE646kIzsqksS9Had11k9eEmxCQf8cNkF8zjTQUYi/GRKd30aTXDSkFSQs7QluXatccn2vCiojZWNQ5IBUGvT7Z9XLsp7Uk1aasOwyRrIrctlbe9GUIfSpb8WI/SmtkBHrXH+Tlns6DwRVbEpXzrOEPmNkNSjVrBxPaECPN05MFgrBbbzhMb7JNJsMlFz2Xq5sBjDhPUWtpxRm77X/b5jV4SWlFUN8wRZenMaVnwowY64APJdLU3Esrjd6bzWUXdH2V2U3hRAu4wIIaB9BBChWmYjTxcJIlTlbHWoE+Bw/DgsvIQTZJEJFOOXz5srEQpNvhGCIe+LGDmzPAmpI0lcIsfWt4g+ERmyFcJA9J7l73xWicXltORZqyOSKLu3FRwStnFl1+Lli5GNoThK/6K9KaU6AsPbxvAakvYS/rSL6piYBqMQsCysqWJZoqZCyYVb6gQjQ4YoN323sRMkrzbvSgnqyyq/UjIw/FpLpjC4fAwzZJAdXLuzKPjMDXMszM1zMq5Ws7n+xZ+TRHN1ufwMnhZcjyMAuS59pnR7/2LD9ekmd9QAx3eHtwxTk8+SWhV3wjd6KyHc9Ismqczy4RIBm9eL9KtzyKAxZV1XfH3c9OEWllFhOSZO0QwJE0QZKs9XnWk5o4+kjIxMNbPZHCXfU1acxu31vAfuHvt1h7JQ2XQrq3b367PMf/qLgsOxJ/huPEtUuoGOnF2gzQi2AP/Kgq3KpeC5xDu/yb6N+NIE+R/QPYCF5+FyyzzZqciwyZbl2LI+vRgSD8kFNRNYmNbwQ92LJvxsY01lv7xgV57ZQlyxh63Yz/fuCje3dd+aP7Xy8p1pCUgjjpQRg2Qj2n+88ndyQ5LXvHZ+e5A4ndqxOgVdzTIOMPVYTIc559rPBDpMjfIx1h8NLbVZGPUzPnWFTcejBDI3pBaGtMEtg+liQce8Jf61MZ8ec3trHB2rWbrEd1Z3gdENUYxtk7FtyNKsygTcxzySF8gvWasmzMPhQZ8gAoJlGJLFfWB19ZwD8YvflsXjJcAwwzdEwmULjX0lQFpjKk5W1cFpa4S/0sJ1ADwoHt1ZfR3FCBKW8bHSpC194otEOzyt3fOsoNvNXJMDVhPizhn8N4oyOBpupgljffcnKNAozXtTmKd2yAEqzNMaKNlkiMAfh39IborLjXCIb4unMCZDsV7wpFp20GoRK6veyuHlIi2hCV6lqufPUGy53ze067WHGb3/hXpYbKK8OhQ2RfmWQOtNwRAPFYrzM08Nk2RTBt8l2i5nhTvL73BRxjszFQ2RqI1j8n8tcYq241dj4doRa9hKjyQQwqK4B1CG2lwcnhDk3g9vLqUMh7qGdxILul77b88dKavsRF/1X2/06aPFJP6uK7LKkR+D5RQcFG8AC42GUPlWsM/+MQKJesYNwsGky7v0Vq6xysSUFYFkFgj5mLHNk9ofBC5M3Xx51o6kemq1kn0j2dEXvJxtx1qnQWy1NbHrufJgarINoFqMSbpz0QuHid/0mP35b7CsVRLU1fRLuNeFeYWLXscoKXJkpu7Fma4RMesipwk8pRObyl5YbZ15hzvOejEmd4XTi8XYyXX95njaQqnqgZ1RegV7jTUZaDaPAEVPJmgy58nzWoAv8wbb4OaMKau2eOoDMuKSVHqY9dopoYhOP5NHqOX83AoMZttjYLlANapfOk6W+G8lStzrbYYTGqzt90JJK0x0wzShimhvKNjJJ0uSLIAJCPN4Wa/v11aUieMejT6nB/QptFmrLlw1+rBqwxure6kJWZIVLBO9qNPzf0A2fPmS6O49oSOLW87skPkSKTub/N125e6S/6JS4yCRuGhWlaSHgcRmqxxfrrgv0mXh6AxCnNcpBPeTrx3mIe/bLayTpgXTPKAolBlRt5jklk8GaqdkuZVKpWMWp1ZeD32WEJsaOHthyBN65UxYxg/IkY6GGdbgFDKmkXOJAB5BCX9MucYo5C+orXnlFNBrfdvSbihBvSe+X40RrDnBQl2uyg/9NO4KHSPN3EnL675NtmlrbLBTpnFC62nSMy7KUof/cTSJhn4ezqlS7Th6uLtFBqm3ojzCD3hC5PYgFVOGoOjektmWvvk1+QGCoSE66ffcDRED8iLTFoqT/nI0G8NFsRgsltH2mrLA/ChW5RX5D6br1FCOpNP5aBykJ5LRcR01VbRZAo1f136IcBEVf7dLBq1p2g4zTMd1n43xoV/TXP3pTcZJ/xMBtZg0C0nMs3S4aPy3GB38eUkbnBrQJPyYfTe1YH9GjyLlju0/Dcnc/SHGmzeNwZq7H6PpogV9ikY+g1K/0iUYq7oL70kkNqOMOOSYzP2+bBZmE2Glrdsiv3zCjH0IybwdHf+CliwnEBSsipw8nR9E5SVneUuf5aHxF22YXilBCoBvytX5rfneVVz1vC+bejvy8K0pqkAI/nT+mAPPcK4cx8ocu2+rfnc2n8iS/Kc1qc6sztTzV+W59r9o8VRP4QK6HS/ROpGt48Xjt3aP79pkT71cVFhFDT08ylTDh0Z4MHms1tRVIKO0fU0vk3Xu3b88O+QtsIKT979mWZblsTwvdfd/y5fz4WAUmWX28F6mDcw5BRh2nTNlD5h8YCijhLhKwd55XE15nK+oy2q2qEnTqhpCb0RF8Fo8hGE5zv6TfigqU1GR0SPjn7KORkGRKVPXhdsrYt4VfG+KZVdaQQDeFzVqTW6D4AvGon9xE3hi0m2k/AJJk4oVOVJo7E0SEwWFiUmJFFTUEh9n7SQ44JqHnu4FD+kQGr2WZj6VwsETbGGnt2wigs0I6jRsWZcYm67dyt2/eCDuznddoT2uKw1DAcppXulQFOMnjRn9yNiq69C/L++QIMl1is2XqQz5eKg8/0UPIvhWf4RqNplxksW9bOXud7+StSjvc4Vo+va16Tt5y2IdOOj+tI8f2YyNlI277iXizq3oN/5Q2W8qSwOUkd8cCQg6Pt+uR0Rlj5sCfsPZahKma0uMGYlstH44+ulNPPeRLyv0hDhMvxXXWjXmKnUaySD2gDQj/qnyQb6ndSvRcbd4NG7SNaTNK8qqBrQ/5Bz5w6J4u3eigNzEHtZ6uZOOTySyZYiL7Yli8GSToWo9x6BHvR0c1qwj/eCZVptQn8cKMiqYNS26C9KhmHnqWDzO8e1PBV0Q/q1gASxDEaBkb3rOiMy8DzkCOz0rFlzZGn//gO5vFwJggJ/nneejnYH5XZA3qVKfLACdG6sbcEvxljuXQVcaB1U59Mou0b5Z0JgvO5W6cHmmSPnwokuoXV5zzvY6xjEXXUh8ytx3dMqF7P9g+4uh8vFaQT8wAvOMt/YbIr9czBR+Pq+j0LNJqJQ9vy6hpcSOtFrrzHZ0Uoaqv02+PGOk+ub/pf6LTpyCORseeQTg2Tr7B2S1+wS6zw9A5GRqu1VftX436u76cYeLFvsgmR6xFsuZT5aC2ecKa5jB/nEaGtTH93vDbL85MS7FelZXXErwhdbdJ3WII2tfr2BwzAoeFmFGIOi5tpQ7MJngxNCPh24OGLFqhAMETcXZFHAtIgIjwketxNSAKR0UwGrCXX3scNztZOQ9Z/9p5FXjNMpzByuX/crdwLloRLjmBmevkf9UJ9PPyEdQfJwAQRlenMIHzAxbKDGRtiTz28dhoJVPDqeA2u+SSDSZgU6p85wrrUoLP9yPxdaxMjq3OCI3G8Ne1vLsi4P37GrJsNfGIIBiNo6J05bVOpUBuJ8Kf01JHeiBGaqgC4cSgJ1Syry5b24iAmoeWyPWJMtdJHM+SIVG4abVnV0d8kCiRDOlahwyTNy40nXb8dtGwGoj2poGakq8lZWj4V49e1A1WJuRAX1Z2l+WfnxxSChgqnZxkigHobphCmC72125YPI5T5JeL1MMaaCctRBnl4td1FDKnyIrGfFa/uo15VqRktMiq81hBNSVY1tBUSfuEVlzDwvWk4sNxLS1svusC2yjJzeS7mFSGgn21tS86PkwtY3X6M/KMy8+PD9L8/0cF9fq1xeHt0/5grcW0zIUQ1M/NkZFfdCH2FKDZU5xZsKawsxFBuRh6ijVdzWoDR1yHsHs9T4Aw5tfCNOEFc6whkfuRyHZIenF7ayWDcl8qL97R0A9Wjit36CphkFZpzNqbzJrabnQ8BTia/e0NKtHRKTOq+ITt2jFg4S7Sly1aheVnt/eZdd+PX1CLp2aD4t89yz0gddOgrZdaqQrRWXHKMCLa1PpX2t7pE6qwKv/mo0KdnXIly1CtkrWha/qbAq1H99NHjVJhzR2omoqcPHi6fW4TnlLTplgr56Fn5WO/oKTli4/jrkquqIOpb/SaXPCTl8maAd1a9L5w+S3Eim2mBoESG6ZP/TldOOwi0wMHsPNyVE0lglrpuk/re97fXKKtS/HgBOe8ekmMjnETMFXMx+cGMy8yRgYv64vr48z6TXjbyFgybb+/EXnh1efNp+7tOknhjePZThHReat7Kx2+c3NSnIvNV1FhnfJpU5Bi4hMHmEnGJK30AV743TfPnf88dYrnr9PWfsfk9NvVJH/CWrS7auZONQ0Gtx0i1JI/4HdVtMHeCnYaZp7uyXnASu/iltWHNxqJP7cydXRk51GBrvZ7Lj43/Msw2tL+Ymy8UKWykhpsdxE9z5Dmj/SnKXaL4+a44goUUilXSRAMb2cIvEC39/fnY5k21aWaTb290pR5hdP889Slubm3Ub5hE0fGM30uJYt0+OnBpfeqkxjNmvDSUqMcfH9gkXIjiJvrSpaeoWcc+hGCIJrshNrVYOGFX/kO3hqPCU4r4XFYTDw1KiB9fnrfAtOoxviFvMEiFCPo1JjIrp3i+Hnhl1mn/lX/Vx6/7v8+HLop6u97kTL4xsLS9NBBWV41N0YBrBWq4WhIJTDzowvp2Oql76MK3Hm1LxbB58IkK3BzD/X2G2rD/d+nRnm2iUd2mb1vW1u1ipZYFhUQZyYf20V2syf48UiScObZJ2IUYPCDPH6IaBgicyeLQCl/xHXmux5p/rZPeKB2+9XEOs0s8ZDgO6pjblJWS0Xc5eZfYuSIPNPBjvPyHhXDOCJR06pBfnwFAsb0E6xMddHshNSu+gYtUn8AM9dRHRZP+Xf8vGSrFvwXPGLvYLRC3iYzWwFy21qVg/u7LyaqE6Sl/M5PBhiry1jG++TA9lGnP+3CN34Woc/vv8YrKCRi1obxsV2pS3Iv0naz3Tp0pwZxpcV9rt+GeTrSU1ZrNyHnH/L467A800CgTvzN4CzcxAOvzlGoVI+Nc/YJE9SFn+5nQXuNqx293k+M05KPD8qh1NO/bRQ053uTmKsb0bMWAimlgZWuNtiQphidUeNVXE/zubJKfeicvldY2RqRyEtn3ptgOQBjKO7bUpvGmZEYLZsbOVM6w4Tmf7ilUbIfs1rfUb38aUXdjy1vHpkGc4Zup9xaZ9F7MSbmWTlzHy1i/H1vRoEwLobhwUEeKRsOkkf7jRc7N9X7u0XXdJhGq3ElwZwxmABi7rW/2y0BwdublkF7U9PcodmeYN+Vs3GuH6IeSi9VXhkFVuCEgjBlDTccZD0SS1q/mCqr9U5+su2bu3AqR8PdrLuc7yFXvnstuTyCI/wg3vzxP7RhjHTgcswAyyMoq3Co5IGiApTi3OWiMdcSmIZXXHkBJ/u5MFPoG/qEiGGUJqnYHkZP24xINGIwvq8Hw2pGVbHd4pplJ9mp7WqjKQumUP2Hqun1dFtCGvo0FnGhO6cVx9N5qGKiYzT0+OjhGXrlsy32T4LcSHcj+J7am8vuXn1NrVpZY34Vdk/4ZxanU88442c5AWuYjIE60aRYNL+OBWgI2O6zqyvcKkdSLIveYpsdPxtZXp38u958EqFannL0/H0urmN6hIsZFAoh4iK2yUj4WvIfIo0/1z3RumjNOQ9Q8FJhMIrUdP585KVKx/NeX+MGP6muoQE5qUedswnRWDD9vvYg0lFVV1fMW37qCX4yNRz7ZS1QKgpjkd384mh5VryCS6P3BRFAnduFfVgWDN4y+kUHIznpIcw+xoYyjrM+9FuFJ8cB/kwzATCfc2dJnHQDUi4UeBIcNqYujgq8jSwQwJRPoHBsgswgvSfBr5yzeYOszm+eSdK5iBYHh+tpQ6a90uGkjz0OTpu5IuNFnneulWvwLEeBOghaEhjAwo9sDBtZVuui+3bRMgQC+WksGN/lQXFMEPXmm2gLihTryRMx4rAOORp3RQ6RMgxrytIqAHJfE2FeT2to9qQz41e2kIK2P6FicW5W27NhGJwysR+5bVWjI2nvx3rPic999MdNUNc7UH3vfc210VV4OBtNek9nCQ1hvlUcpbvl+8RJY0te0fTbkPeLROd9DikXGQviyPwgZ7rkTgygqB5EZ6+5+kkppIyEEBbHani9dPkKhzIhRm6D8me4MlQwvz/tGPPMNWtzwOvGqaPoPnByVF4r9DPR0f6HYA/6MPTqRgZ2TVzowUj2jxmhRh551aLx6/XN1ELXXG8npr8TcPLIH0XdviNMfKMQ3IFsbkwdD8nGkqTZzKYGjFm6Y/GAQt/bpdIaKzvu4poETUaByQlWHcEjy6xRqD1PTOeB2Nor94YKS0j5/RbzMYjMbf1gXKfff9831sVVo2RUUnAoRo7iU2kXY/LT03f2MZrL+NodEhIDxkqsTG3pSlbqCc2BTrxtI65fCZxZnM10bzODM1MWmPrFepHj85iMRtsg+xz/WOAzTl3Uvz6sr2jTOMLWZL9Eu18PaFHfN5j1rO/T0JzkxqlLdXrvaLZDUQ0g02W+5HXITdtr0ZGdO5Hpxqrnp0Wt44Yn+dfPvR5n+0sMGakpjjAu7ero0Fz8pn5Q4Z1oJRb9VWzepZ6B5X/WcxA/5mqNjPAdu7l02EA5mdvl2ZBg9X9DeSiL2rnuw6j+8VLAMr6F5P1KWUdCvcHLAd3+ZYGvFCg2nDqsnDru6euxbLgc3uQ/EUV/N2HoGGvwe6gzSQ5RpY2nTLNblDigd5ouM7BmfHpWRa07l6jtZiV9waAN8cgQ2H3LMZ7Yf0XxOa7tiasn0Lv0gm6VHfxDtvcLjtWL5tn3otz8GhxjXOLczmcYcCvD9YxLFlE0bamfUl7joDI+ZhIqfXCs2DRhRkbtj+lwdnhuAkHYtadyNKMu40dz22zJDyMJRzGtrohndaycdnQCVNN+9jCwvwgmBwoMfr0wFJin24UweXco5xOyg3jqQ3ZgNtyucHc7TOhHLIPJEGm0ij3Ujt6l1WnYcQQ/HSnmE2T/QC+y2cIczC/P4yKVOr2+9ZOG3J6GwaBHI2ruALbVbDDFBXF+3SrmFrrGrCM8tMTpIeFRoqyKdXOrYJ65FZBk3imB7/0xUy+9H5jXdHyFmShkq4+F1cqW/E53pIz8o5zPF6yjPM9CGmWVnCB7IE0wK4/X07UvBS68DjGbQ2REfL6YkiABf6DpyHSOjgGcv6tYNSFjzHCsBdHQhQA68DI/0Ngs1N/LF6lhiXNAAPoPcSrO6cvgPQZ9I8ep+3SDP0Ij4AZg6sEC9l/AH4r9FkXnjC+f678/ny7bZfskxNg6Lo4UmV/wR6VcC+qudeMRtcNoWUNb468thCC87J0GFIwzPTmedStB5aarxeoAXI5jSC+pNJEiYN927TZ9Tge+VJDc3UIbILLahR0sUMHz16k3iqheDuAIPfs67D1ba+bWC/BKk80X0eSdwqp6QQ92t2JONbMEJ4Phu74yFTM105Yt6u6hgXXoNz3TR3UmtwUI5nLRTdZbew0h2Le0WXHbBG9+Og1MHh0Ij9bIicTfg+3KLIwpsM4r0iDwWah/+rHElQydP4cpvuqkWCiWZIgI8vA06HhoNsWuY6wsM56aJE3HwsYaHo47wRhdqyPhAI/79rn8rQEqcmwrv5GozaxDlQj5rZyd97Vj0Y6/3m57CNlpcxI3GvuBgiH1lQb1WibHbWjkGVgIZq7KQ7wIC7tfVm/5fsXkr02guYms7HuX3yfY1UWiKWONDz3UPlYZ/+8Jg5aO83QAVmtvUJKZyGPzYlv1/U+OmCdeSbc6P790BOTgaErNTBHCvO/wbNVnvXCtO6FQfVdASqTBWu5YVV9SGtMb5e5Oe7DaVWlSI8YX2RWUbKY3Hnq1yzoK1LlzmIp9ocShtcX+4ltvBLFKiiJ1SbQ8gFcd8fRhdidmwu/BPC0zp4pvctNoTuWWvtiJGmuaT1cX2PoFFQNaYV1KY/HJfngmC8So6u5cKBpPRi/6xYL0AuH+vItPObwZrLLxXIGH6NtSZSAi+RWj4V+ApENM2ksWiMdkQfSWUnQkSmN12SoBgaiN1euNUF4HoWYuG0wjuZCxx0jSOqSmKO4RJcFL1ImOjmbsCynDh90m0ngI5nLX9qURy7aLptMenE9bzQ6H5RqE1YDJ+I6arU98GqMzwaoECQv2OY62PQPDp4HXpN9ct2rXcPMgrUWTvKx/atNWtlyKmMrTW/7fDqwm97Vr4seKYtdCNr+TflRmD03OfTJMt1df67hlNqmr/pw4tbki/DIz5s1vbz29xLs0MMXvbl8I0KqLvZOTteGRaFXcTbXEOgQokeFLWPncpBe7O9kOIdsqPl6aw3qK+sj+MgyNNf6otg9rfdM63P2u/Y1K8d1KBouG8zCNP9aWyIzD3MjcMQfGlMlyvtCloYr8kI1/xATRzqHzGKnHhmZI+WL9EI1kTrTGvL1cRnbGhXhbNHxz4BSg6OLw/ZKUQ+91dLx3uNQM8M/L9oBEOmVeoc0qVvReRXEC5VL9GeqKkyMFpNm9mxcNXTRBfkYBDAqZ3ExXFIZF9IfVtkul5TuVeayWgxiPiHIQzBfXj1DMvcrKm5XZJqoB+SkUABgBUzQSPMKNWvqnLZVDcyAGEPyic4In11OyhkO/A1Xl244H6ohnp8iSfL5Dd9zdW1+xg/rTvAa7UDeSnZ0V2whqFfA2Pmzi/MTGCzIVnfiOaYzCEKA9bTCWjjAQvNWoj29y/h6MCOXj53BuK1oZJZTFvh8no65t8TQxAXWu43SWbTlqU/u2Fjj9aCJYRrAwu/jQ/tyuZzHtN8Aqj+e+JhHfORhGjJyP1Sa5A6b2Eqn/3g7xvZ0bupgmmQbeCm3XKZzRUI2zzWMj3veaEo9kjbnzQZrF//DEA2vFgcYH293WKfGmgLjuNrrnArfsng5BlBdR9ufbZa+sibWYxXUQiM+9pjdBgIWzFVYaTSHH18cfwgHH0RzvuheXsDLYA9TNSK9nPtNYkTAMAyccu7+6K1RbU3CGZ+2LLwNyS59Xy5UbNcVepyBrcd/JlOI8XybWyUuLR1tAtsfL/y9uSF78FQ+WWSAjdBxPcMz/LCghRUDNbu3yrD51AP2kXqwgXA56tNGW0nfvb0JizAbCG1f1u7juGNgXXivOKit0TIhVbdT+6mtKpeQnekL5dexmtxp05m6Xcx0w5eq7Uy1HMSrVjWkF/pq/6D0jya1twEUwumM5FStZDKbH65RPiVBfik+pfzaJMz/qmuX6LPvzNwVZ05oHxu4ct1cfwBp1hl5mkfvgXCohrpg/I0GkMfj5i+x+Uibn3zMZ8xMQONucjYLxdKGK8drmyo57Vg//nHGYWSjSA265kta0M0BbFwCsCD1s8L8YdNkZeLX1GKiYCJCmPdzLng8q55FR5nVNdjqd2gaeSFqyrNTLPsHMwO41Ju41+mMRCTQ5U//h9kGZwFBCbB9e1pTEDUwc6oOjrPwdmLkRrL8xU4YvyKwrF/X19rplePycRI/F9rPNLZuwjsZzX3dPkb6RYNI6AoOVmKz9NPyybfF6uf1Q5DXVqxdUzuy7KkBQ6Xhn22E2aBJsUsQnGWfqS46GRScopk3pNx8PN5KeL73ylEjc9L6mEaqBQP8pTKxVglMyOM4AJwAcmYtz12K0J1m5dIyowh8k/l+cbiX7Z3pehZSoMMWL0L0fqA29M8igAPpcJpnXg2JCaWsIiY3aJ+nkteUdrR1eaZnt39NTtjxSH2O5ha8jAyvaafS1JF2qi2AL0BdKocKAl1saPfv4gsIF+JDMvzUcuzNoMiUNTscIjdRosK/rLXu7ut46hp1l6s3XCfIdlEUlL49fEaErtNYmIU/BJhxugxPdQieu3SLfljfTsdp2AWtFbjMRv7QzNmxLjSHWgSFzWR87kYrbyFQQMctodH608fGVlSAvnqf+mlGIrsWTA8e8qNwCErDNtZNxAd8VzqQCb1N/Pbc72UmEqbLTF/NnR9vej6oORv9fvk6oq22Mavh9KPkh/NjOX8j/n1IwZTHoNyVYfBA6BNq5H1z2n3hZnO0Nx+whOUyzFW4yq36uYbwZpiNRzq/kSxDk6DVwYCEq7gftK6tZtHcpXbA4LodecpW8/GiFYJuUi3xx4MpOLerecObf0nMH3sgsMZ94jvT4kHTGWS7zD8PYovhyShf3kr4UdYOGChBSRUsXeEWW/BdFc3dMzpDcIfzuCRh1lGVxxaPKuW2bdmfOoUR04AEc5xt68vF6qtTyDcgIKcCYWEIw+k6gazziXOu6hs3FriqPOGF6CHQkyywzEpjxFSlToBUWqZll3I/gwHyWx4tIjPHtESBV51mwkGh9wMZbhdZ4JSIn9IH6q82z23VtTLDqFZMgcs+Xeki06vsn9I3PS7AUpINVSi4lHYvApabjgu7cEkmHfRoRkezxNn0YbAk6Kjw8+rqVx7FzzMSj2Bsd1T64hLhMoGFTrXayxOBZyr97iJzKi05o1sdwFjnSitBJj1J/TuIKatrLLAIg020fGYLufjuK5prAHwwqYh434uB2WiSbpOgizim9iO9NZ77L4kML0nWPxwZrjWrN0rXW/EfTlG7F8MP4XFTY5nabzk78/Z+jXf22h8r5iPXUCN5+fFhjeOOq6TPJfPSrAeGv9mSZl7nfRBVt7Db21PcfhWx+XqB5+QLPJfISmvo3X23DHXahBgn5D9cCj7/Vhna+jLIe3b7GTR3eAeAPDHeDR5pKgB9Qn4cTfQi/VcIfyK2f3rgoMch1nQTWpz3bbDI8BUjtOj3lB0WpYSiE0qjuUsfTa7ZVVwkKJX34KhXKB0uW7MHsH26aPoHrIH+Zbz/bVe01YmBeU1ufxwZH+udfV95febRBh+wJljvatjd/CZCFmKnwjl97ZOtFa96xJ8OJa/8qLJW6BD/JUkTSVpt2Hq3bB+vf86qUNqdnna796AhoI55cGU+k8/fK3AjPY2aaVLrCL5kM0+mBteUqtG2ZlaiUl71j3/2BbI32lBQIWHiOtl8eUA0M/0gCbaRtn8muVSmy6UgX/TzoE3SN3OxtC4Xf1H831Vxu7rBQWpx9IDKMaLyK6bm+bBCGPjLQC62PImf8DJSAOzygjb9yy01+eGPw1j3WovwQerjSVoe3sw9UFtNLL5Yo/o+BLLFeI/8YxAOhxg+dmrpeQJP+Uj6IKAfL4Dph+HjZ5vp53w8Zqg0suGsY8mzPm3aa51GlnW99sc+GkboxiGXzw3yoYcYB8+d1NeQqkafmm0yy0WGVBZYQ3d0t9Wj2dWYJikUv7eox98eLwCghWc0KJ3CyXCXDEtQIs2FgGDlQUEO1ZHeqJ2r4t+FGVZaGDOFtlgZqHSUAehw+QTCI3/wrWf9IsnGdtO5aVF+Wk0kQ6RAFQ+S8nrCrsBzKk0QvI8KBiXoDT5oubqroEu50tKobP13Z3MQyvhsaWVIOhUZ56Nw0Sm8b3pTy/miUyHUcdR7nd4N2h3RaJR3KVjkqLXie8hLeE5UQmrFKx1fMH0931Y7b44dbr15ni6n0ktlDAGLOYdU0bqf42+Dnh4fxOFN5xh8Cg112KfAq5sOhe3i92Qm76M8j0XhpuFWNJA/InbTpXxxgKECp5krmcobry81AkrkXn4DYmd7fobM0/eUwubmRZjKlKYg5v7uuFz9QVHquSzBqLJBJIOH+8qO3Hin5vDDvCqG2AjVOLsuwMF58KwAVDBHtyZ4JMZvBDKYwegV1kJKDoKYnf3nCafXiiEGa9zWDsHTdNyTjnWRHD+oJ3nho11YlBxVYYXXQZeK8WKDionazeZR3DRnIP5V9AmFMh5zFtIzg9euV31oba5jCwpYhurQoJUDFy9fGb8G8qMyiemmhzQRbUJKSoqUdQrQF3Uqy79ggCZK/mRwttSXXW4ic1B6gWxl8EfGQD54gEzD/snXpNk0knNzrD2hOPnn7uXgi+wsr/tA6FsGurjoKRWNjXE7drljUh2lZRVUL1aBTJqva813ADxA+O+NkzVYZItSFIRQ83gaBHszxVAs45froznDOI6/JORux3Yodg7HU3PudsjEzwhDIXZf8omtmRabUTuoTquVcePZlM6kp6wE7XMnv0doKMKBlOz67eoUBFj/PjHwPKjSIkgOVFnSNX2YZehs5hINh5xYcHLLXpqMuxI78NzpsZiZOtrhLlMKSilHfK6YDtxLZXK+qEaE3Jn4VT+yG0G103RA0EGM2eG5SYIE7+qXHkd3k+zUad5sJy7jZJ5zCik+hMrIgrljrKmsJ4MlVdHh+KKGIWmZB2MFAkAgNAnaD08HZarh2vuwZpP8QrTdZvutQmq6qRoooMiUL8b4D7hbKoVGhFTmD8IomoL4GpDfGZ2dByCM2RsFi2nQEE+nIc+nDjGlLClsObqm6gng1M9/1OYHNcayB6kHRyExHa1JofquibtrhHqRJpGeOE8MU8uj3j/mnp+diGaq9q9TsXU37wFgjXSeKm1v2gjP99A79oa33F7mMiqL7XHzDLLfj846Q3XtMOM2kxmdj7AQXyt5/INgk7ELVIs+oSUGUmWaF4y6r8mzDpw90WFuO0TmYMo+y03CaHe0KW3yADoWaG45gimAWMDIcBbHt/gUA21/S65p3V2snfTX5HEUnrIQ9lS52qXbTSd5GRfOaQ+Acj+iQkQXQXtY1ONREhOaJyOenMMdk4RYSZM+TG9wtg9LHPe7CGxhNfO0yFjH5y4O+TvepV3kYRsfQQZG/Kk5cLYNStiUuqz+2mHge3QZNEJ2RPxpnJLPJic2nE2ryFy+bcM43IzjCwiBr8i5P04AYTDtrgCZEdGV7tTTIxsEv57CkDXaEOmHjQIVuxxViMGYFIIx0UyzQkvMECzxxzywmJl2qYfagRo9hpSA8Nwf5/CRpft+cr5FI1j/pXVcnXH7eZBrK5Ja4gmekcNQHaOV1E9Fw9RVOuYyFLMv/fMFdDquaj4BFjxOQQTRPW9WKXFjChfnahVkOYXEujh+yn/RwHFtEiL1WcjTTaV8XIjcWe5qGFppFeRYWV5DLiN4pqzVgIkP2/dckaQJq19OB07meQZtpqCk9Guvgq3RtaDl14Urb+Gd2/Ho1VkH6LS16bN8E5t39UpWCy1Qlzim0Oos5nJzmmmDT4xtApygv0xBSU1ZGod/VbBPj49bBAvpvjiNsnvCub7mUzs5oZM0LiFeJCidoi7hpSNs6QfHWsPUXQ9QPL5Yw0FZEkJTGd2JsT7JaIFqyaj7hWc/DNaKayIJYpcYivDY0a+8xnM+w13tV2HBesgo4k4GL0B23SEZXE3Sip8hjpGbwk3hNDcpAWifCgT+VHFMRW4KfmyakatLqMPSHz+sqbBDzDG5mIj/nNfdPY6AcyIuyhcsNnfGnu/+I9y2fYzf+c+nFn+6alChX8i2E4b+gBqnYQ7MzE5Yf7EeKHw81b3/94yHvk/lxue71qe2Z+n7vWTen5dmlOx3Hp5k+1iC2kCbVzvpbgKV/d63gu+/WD3+1z+jZqzjT35muf8DynB8t7+F/fMtyUq3/6/oQeBrlYmtspswC8h+JxiAhixxiOZOpzNypHP6kg+6Ju11Z0Prg6wLaiBUxuY/Wi1+Tixo4xudE1v813whv16/dhlROHos9BfaZumMkhFSxjDQc41WCu6Ezhs0DOe9wuKFtkSpU45Ne+cwklY2asRS8Ek3mMbeK+hrqqOiHbudZ2dIb1LJyT5GE47tN0sDJEKsdPyv/546PdEdQ+ZhdzGvaZhyIbH9/LUhTChJeb6Mafn6Mvn+YEYJbFuJkpu/drgIuO3VRFcEI9iwIoSPQ4N6AZkB6ldQZrkwx89MmVM1H0p9fsEX2PG5KXpqpPoe2XZlT78+bUZH+23eRgo2PPp1jpFwAy7uoSKwo1Z8QOX+8vIz0W+vAv8qRIxvw0dAPXziGy+T+hSxnvTFz6eefsm/FuOwd0Mck+KezUa4c/SUsxiVqWgoSTmHz4YgO4rTR76GvhD0k1s8abiPZkKnkzcAP6rdneynDJtBQ1RyR6qp/KwRdI5qZircofaBpZcL9bmR5xDtB7+bISWrXXW/ulVBv4rHfkwkAzM+OwNJFXftpxqVHYFjhgDh1f9czZhdfBM7n7iFIhiMKymg/qastrBQsh2EFqT7EfTSZYebqnS6uINl3A6CUfRX7LggDoikLM7AEEAgs7ekcWYrjujvc00eHpgQS6TQtTykL4Lv6OTyWX6xPOplPJ5Ka48ZLTwfXbAw3QEXNxGuT3KY3SBvDtUUgIZF9pKXGZhnkJVPe02NRQ7P2Qclo1RygoV5LoK0jzVtGxBtCTZz8Wf+4HXuoO6IIxWlHCBpPH/q+LoZ/v+McNZXq4JzA3+pz3XuRZgKFVRGvPDFUd3zkEz/iPPlCcYagtWRGG3wgaAL4B53KKg/e7g4JsYJjZlpYTEUIk1VEZ5weFSESC8ydnAXBZyndSacXfne5JKBVxWXQ9xNDMGb7lsHBOQQ11UEBeHz+FWIqZq+DqR/FkRjfwyF1jequveQ5nrNFer+F0cfnmOa2sekElo6znAnp+0Xwk9UiAc0IOM2mPxpr8J+43oe6648AIDKg1531f915/ls61143yc+9fi8cDfkVxCgJYdJcaI4YcIryblSPS56TWFAZShWH8bhfd9vNt8dW2uJz5/EldHkEtGaAIADd3F3MDfgCCvhnkynEYG7i6LifWtNCRoPwGU/lVEng2ajfgzqb7f3S7aJvZBC4fP/GzQRJYXCXJjIwAQUWhg3M6Q5DgF7Hedu+dsg/8lcllXl5saUguDO4hhIFFUqyQMHaezSZ2oPIdCCx/nFXsP5OXWm5Y4QMHPlhjBfPKgj0TcZguQJmgIKDaDtRFb8M1ocx/sINbiEZpTyeAi7CZRByKP/EE0ZrHOPER2i9073Abj+bDl/DDeCc2xADW9mV0R/8KdeKXyOwiIPeiRBn5lvWj8fS0mCXb75P8c3rmuuDPi/ZujiBw==")
---
apiVersion: v1
kind: ConfigMap
metadata:
  annotations:
    kustomize.toolkit.fluxcd.io/substitute: disabled
  labels:
    cdk8s-garage.io/store: garage
  name: garage-spec-0
  namespace: garage
data:
  entries.jsonl: |
    {"store":{"name":"garage","namespace":"garage","shape":"cluster","region":"garage","server":{"replicationFactor":3,"consistencyMode":"consistent","engine":"lmdb","ports":{"s3":3900,"rpc":3901,"web":3902,"admin":3903},"ipv4Only":false,"metadataFsync":true,"snapshotIntervalSeconds":21600,"tuning":{}},"adminToken":{"name":"garage-admin-token","key":"admin-token","generated":true},"deletionProtection":true,"provisioner":{"schedule":"*/15 * * * *","suspended":false,"timeoutSeconds":600},"acknowledged":[],"services":{"service":{},"adminService":{}},"exposures":[],"tasks":[],"groups":{"storage":{}},"draining":[],"removed":[],"lostNodes":[],"edgeGateways":[],"accessDefaults":{"graceSeconds":604800,"closesDroppedBuckets":true},"rpcSecret":{"name":"garage-rpc-secret","key":"rpc-secret","generated":true}}}
    {"members":{"name":"garage-storage-0","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-1","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"members":{"name":"garage-storage-2","zone":"default","tags":[],"volumes":[{"name":"meta","sizeBytes":10737418240},{"name":"data","sizeBytes":1099511627776}]}}
    {"referenceGrants":{"name":"* to shop","namespaces":["shop"],"bucketPrefix":"{namespace}-","maxBytes":214748364800,"selfService":true,"readsNamespaces":true,"contact":"storage@example.com","maxBuckets":10,"maxKeys":10,"allowWebsites":false,"allowAliases":false,"allowSharing":false}}
---
apiVersion: v1
kind: ConfigMap
metadata:
  labels:
    cdk8s-garage.io/component: spec
    cdk8s-garage.io/store: garage
  name: garage-spec
  namespace: garage
data:
  index.json: |
    {
      "version": 1,
      "revision": "36e76262a265",
      "parts": 1,
      "digest": "723d2cf4445d",
      "program": "39be8bf4092a",
      "workloads": {
        "garage-storage-0": "ef8fbbf28cb0",
        "garage-storage-1": "d001adc12f9a",
        "garage-storage-2": "cff389b4bcd9"
      },
      "templates": {
        "garage-storage-0": "303be10bc846",
        "garage-storage-1": "37c539c9f180",
        "garage-storage-2": "0f8cba083ba0"
      }
    }
---
apiVersion: batch/v1
kind: Job
metadata:
  labels:
    cdk8s-garage.io/store: garage
    cdk8s-garage.io/revision: 36e76262a265
  name: garage-provision-36e76262a265
  namespace: garage
spec:
  backoffLimit: 6
  podFailurePolicy:
    rules:
      - action: FailJob
        onExitCodes:
          containerName: provisioner
          operator: In
          values:
            - 2
      - action: Ignore
        onPodConditions:
          - status: "True"
            type: DisruptionTarget
  template:
    metadata:
      labels:
        cdk8s-garage.io/component: provisioner
        cdk8s-garage.io/store: garage
        cdk8s-garage.io/revision: 36e76262a265
    spec:
      containers:
        - command:
            - node
            - --max-semi-space-size=2
            - --max-old-space-size=96
            - /opt/provisioner/provisioner.mjs
          env:
            - name: PROVISIONER_STORE
              value: garage
            - name: PROVISIONER_NAMESPACE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.namespace
            - name: PROVISIONER_POD
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.name
            - name: PROVISIONER_JOB
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['batch.kubernetes.io/job-name']
            - name: PROVISIONER_NODE
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: spec.nodeName
            - name: PROVISIONER_REVISION
              valueFrom:
                fieldRef:
                  apiVersion: v1
                  fieldPath: metadata.labels['cdk8s-garage.io/revision']
          image: docker.io/library/node:26-alpine
          imagePullPolicy: IfNotPresent
          name: provisioner
          resources:
            limits:
              memory: 256Mi
            requests:
              cpu: 50m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
            runAsNonRoot: true
            seccompProfile:
              type: RuntimeDefault
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - mountPath: /opt/provisioner
              name: program
              readOnly: true
      enableServiceLinks: false
      restartPolicy: Never
      securityContext:
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        runAsGroup: 1000
        runAsUser: 1000
      serviceAccountName: garage-provisioner
      volumes:
        - configMap:
            name: garage-provisioner
          name: program
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-provisioner
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 3600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          affinity:
            podAntiAffinity:
              preferredDuringSchedulingIgnoredDuringExecution:
                - podAffinityTerm:
                    labelSelector:
                      matchLabels:
                        cdk8s-garage.io/component: member
                        cdk8s-garage.io/store: garage
                        cdk8s-garage.io/tier: storage
                    topologyKey: kubernetes.io/hostname
                  weight: 100
          containers:
            - command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "*/15 * * * *"
  successfulJobsHistoryLimit: 1
  suspend: false
---
apiVersion: batch/v1
kind: CronJob
metadata:
  annotations:
    argocd.argoproj.io/ignore-healthcheck: "true"
  labels:
    cdk8s-garage.io/store: garage
  name: garage-requests
  namespace: garage
spec:
  concurrencyPolicy: Forbid
  failedJobsHistoryLimit: 1
  jobTemplate:
    metadata:
      labels:
        cdk8s-garage.io/store: garage
    spec:
      activeDeadlineSeconds: 600
      backoffLimit: 0
      template:
        metadata:
          labels:
            cdk8s-garage.io/component: provisioner
            cdk8s-garage.io/store: garage
        spec:
          containers:
            - args:
                - tenants
              command:
                - node
                - --max-semi-space-size=2
                - --max-old-space-size=96
                - /opt/provisioner/provisioner.mjs
              env:
                - name: PROVISIONER_STORE
                  value: garage
                - name: PROVISIONER_NAMESPACE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.namespace
                - name: PROVISIONER_POD
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.name
                - name: PROVISIONER_JOB
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['batch.kubernetes.io/job-name']
                - name: PROVISIONER_NODE
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: spec.nodeName
                - name: PROVISIONER_REVISION
                  valueFrom:
                    fieldRef:
                      apiVersion: v1
                      fieldPath: metadata.labels['cdk8s-garage.io/revision']
              image: docker.io/library/node:26-alpine
              imagePullPolicy: IfNotPresent
              name: provisioner
              resources:
                limits:
                  memory: 256Mi
                requests:
                  cpu: 50m
                  memory: 64Mi
              securityContext:
                allowPrivilegeEscalation: false
                capabilities:
                  drop:
                    - ALL
                readOnlyRootFilesystem: true
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              terminationMessagePolicy: FallbackToLogsOnError
              volumeMounts:
                - mountPath: /opt/provisioner
                  name: program
                  readOnly: true
          enableServiceLinks: false
          restartPolicy: Never
          securityContext:
            fsGroup: 1000
            fsGroupChangePolicy: OnRootMismatch
            runAsGroup: 1000
            runAsUser: 1000
          serviceAccountName: garage-provisioner
          terminationGracePeriodSeconds: 0
          volumes:
            - configMap:
                name: garage-provisioner
              name: program
  schedule: "* * * * *"
  successfulJobsHistoryLimit: 0
  suspend: false
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
rules:
  - apiGroups:
      - ""
    resourceNames:
      - shop
    resources:
      - namespaces
    verbs:
      - get
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    cdk8s-garage.io/store: garage
  name: cdk8s-garage:garage:garage:namespaces
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: cdk8s-garage:garage:garage:namespaces
subjects:
  - kind: ServiceAccount
    name: garage-provisioner
    namespace: garage
